// Paths among a project's files. They have no leading slash.

export const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);
export const folderOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf("/")));
export const stemOf = (path: string) => nameOf(path).replace(/(?<=.)\.[^.]*$/, "");

/** Where a path leads from a folder. What leads out of all the folders starts with "..". */
export function join(folder: string, path: string): string {
  const steps: string[] = [];
  for (const step of (path.startsWith("/") ? path : `${folder}/${path}`).split("/")) {
    if (step === ".." && (steps.at(-1) ?? "..") !== "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return steps.join("/");
}

/** For an output and what goes beside it, so that none has the name of one of these files. */
export function freeStem(stem: string, files: object): string {
  const isTaken = Object.keys(files).some((path) => path.toLowerCase().startsWith(`${stem}.`));
  return isTaken ? freeStem(`${stem}-new`, files) : stem;
}
