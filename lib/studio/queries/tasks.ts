import type { Project, Task } from "@/lib/core/project/model";
import { ok, type Result } from "@/lib/core/result";
import { taskNamed } from "@/lib/core/tasks/named";

export async function tasksInList(project: Project, text: string): Promise<Result<Task[]>> {
  const { readTasks } = await import("@/lib/core/tasks/read");
  const read = await readTasks(project, text);
  return read.ok ? ok(read.value.map((written) => taskNamed(project, written))) : read;
}
