import { allSaved, newStorageId } from "./autosave";
import { keep } from "./projects";
import { type Listing, listProjects, saveProject } from "./storage";
import { currentProject, useStudio } from "./store";

/** Stores the open project as it is now, under a name, where later edits do not reach it. */
export async function takeSnapshot(name: string): Promise<void> {
  if (!useStudio.getState().storageId) keep();
  await allSaved();
  const snapshotOf = useStudio.getState().storageId;
  await saveProject(newStorageId(), currentProject(), undefined, { name, snapshotOf });
}

/** The stored projects, and the snapshots of the open one. */
export async function listStored(): Promise<{ projects: Listing[]; snapshots: Listing[]; deleted: Listing[] }> {
  await allSaved();
  const all = await listProjects();
  const kept = all.filter(({ deleted }) => !deleted);
  const { storageId } = useStudio.getState();
  return {
    projects: kept.filter(({ snapshotOf }) => !snapshotOf),
    snapshots: kept.filter(({ snapshotOf }) => snapshotOf && snapshotOf === storageId),
    deleted: all.filter(({ deleted }) => deleted),
  };
}
