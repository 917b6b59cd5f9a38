import { Trash } from "lucide-preact";
import { useState } from "preact/hooks";
import { examples, type Example } from "../project/examples";
import { listProjects, type Saved } from "../project/storage";
import { project } from "../state/history";
import { attempt } from "../state/notice";
import { openExample, openSaved } from "../state/opening";
import { deleteSaved } from "../state/saving";
import { Button } from "./buttons";
import { Dialog } from "./Dialog";
import { useAnswer } from "./useAnswer";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function Card({ id, title, about, picture, kind }: Example) {
  return (
    <button type="button" class="card" data-kind={kind} onClick={() => openExample(id)}>
      <img src={picture} alt="" loading="lazy" />
      <strong>{title}</strong> <small>{about}</small>
    </button>
  );
}

function SavedProjects() {
  const [deletions, setDeletions] = useState(0);
  const projects = useAnswer("Your projects could not be listed", listProjects, [deletions]) ?? [];
  const remove = ({ id, name }: Saved) => {
    if (!confirm(`Delete “${name}”? This cannot be undone.`)) return;
    attempt("The project could not be deleted", async () => {
      await deleteSaved(id);
      setDeletions(deletions + 1);
    });
  };
  if (projects.length === 0) return null;
  return (
    <section aria-label="Your projects">
      <h3>Your projects</h3>
      <ul class="saved">
        {projects.map((each) => {
          const isOpen = each.id === project.value.id;
          return (
            <li key={each.id}>
              <button type="button" class="menu-item" onClick={() => openSaved(each.id)}>
                <strong>{each.name}</strong>{" "}
                <small>{isOpen ? "Open now" : each.saved > 0 && dates.format(each.saved)}</small>
              </button>
              <Button
                bare
                label={`Delete ${each.name}`}
                icon={Trash}
                disabled={isOpen}
                onClick={() => remove(each)}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function Gallery() {
  return (
    <Dialog title="Gallery">
      <SavedProjects />
      {[...new Set(examples.map(({ kind }) => kind))].map((kind) => (
        <section key={kind} aria-label={kind}>
          <h3>{kind}</h3>
          <div class="cards">
            {examples
              .filter((each) => each.kind === kind)
              .map((each) => (
                <Card key={each.id} {...each} />
              ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}
