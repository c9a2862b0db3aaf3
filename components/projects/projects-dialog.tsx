import { Trash2 } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { Button, IconButton } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { DraftInput } from "@/components/ui/draft-input";
import { Field } from "@/components/ui/fields";
import { Card, Chip, Section } from "@/components/ui/layout";
import { createProject } from "@/lib/core/project/create";
import { plural } from "@/lib/core/prose";
import { allSaved, reportStorageFault } from "@/lib/studio/autosave";
import { run } from "@/lib/studio/history";
import { closeDialog } from "@/lib/studio/navigation";
import { openAsNew, openLastProject, openSample, openStored } from "@/lib/studio/projects";
import { eraseProject, type Listing, listProjects, markDeleted } from "@/lib/studio/storage";
import { useStudio } from "@/lib/studio/store";

export function ProjectsDialog(): ReactNode {
  const project = useStudio((state) => state.project);
  const openId = useStudio((state) => state.storageId);
  const [listings, setListings] = useState<Listing[]>([]);
  const refresh = useCallback(() => allSaved().then(listProjects).then(setListings, reportStorageFault), []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: an edit of the open project changes its listing
  useEffect(() => void refresh(), [refresh, project]);

  async function remove(id: string): Promise<void> {
    await markDeleted(id, true);
    if (id === openId) await openLastProject();
    await refresh();
  }
  const andClose = (open: () => unknown) => (): void => {
    closeDialog();
    open();
  };
  const kept = listings.filter(({ deleted }) => !deleted);
  const deleted = listings.filter(({ deleted }) => deleted);

  return (
    <Dialog
      title="Projects"
      description="Projects are saved in this browser as you work, and nowhere else."
      footer={
        <>
          <Button variant="quiet" onClick={andClose(openSample)}>
            Open the sample
          </Button>
          <Button onClick={andClose(() => openAsNew({ ...project, name: `${project.name} (copy)` }))}>Duplicate</Button>
          <Button variant="primary" onClick={andClose(() => openAsNew(createProject("Untitled")))}>
            New project
          </Button>
        </>
      }
    >
      <Field label="Name of the open project">
        <DraftInput
          live
          value={project.name}
          check={(name) => (name.trim() ? undefined : "A project needs a name.")}
          onCommit={(name) => run({ type: "rename-project", name }, { burst: "project-name" })}
        />
      </Field>
      {kept.length > 0 && (
        <Card className="divide-y">
          {kept.map((listing) => (
            <div key={listing.id} className="flex items-center gap-2 pr-2">
              <button
                type="button"
                className="min-w-0 grow rounded-lg px-3 py-2 text-left hover:bg-hover"
                onClick={andClose(() => listing.id === openId || openStored(listing.id))}
              >
                <Summary listing={listing} />
              </button>
              {listing.id === openId && <Chip tone="accent">open</Chip>}
              <IconButton icon={Trash2} label={`Delete ${listing.name}`} onClick={() => remove(listing.id)} />
            </div>
          ))}
        </Card>
      )}
      {deleted.length > 0 && (
        <Section title="Deleted">
          <Card className="divide-y">
            {deleted.map((listing) => (
              <div key={listing.id} className="flex items-center gap-2 px-3 py-2">
                <div className="min-w-0 grow">
                  <Summary listing={listing} />
                </div>
                <Button small onClick={() => markDeleted(listing.id, false).then(refresh)}>
                  Restore
                </Button>
                <Button small variant="quiet" onClick={() => eraseProject(listing.id).then(refresh)}>
                  Erase for good
                </Button>
              </div>
            ))}
          </Card>
        </Section>
      )}
    </Dialog>
  );
}

function Summary({ listing }: { listing: Listing }): ReactNode {
  const savedAt = new Date(listing.savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <>
      <span className="block truncate font-medium">{listing.name}</span>
      <span className="text-muted text-xs">
        {plural(listing.tools, "tool")} · {savedAt}
      </span>
    </>
  );
}
