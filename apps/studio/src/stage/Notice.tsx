import { Info, TriangleAlert, X } from "lucide-preact";
import { notice } from "../state/notice";
import { reading, stopReading } from "../state/opening";
import { Button } from "../ui/buttons";
import { CutFields } from "../ui/CutFields";

export function Notice() {
  if (reading.value !== undefined) {
    return (
      <div class="notice floating" role="status">
        <Info size={18} aria-hidden />
        <strong>Reading {reading.value}…</strong>
        <Button bare label="Stop reading" icon={X} onClick={stopReading} />
      </div>
    );
  }
  if (!notice.value) return null;
  const { kind, title, text, link, recut } = notice.value;
  const Icon = kind === "error" ? TriangleAlert : Info;
  return (
    <div class={`notice floating ${kind}`} role={kind === "error" ? "alert" : "status"}>
      <Icon size={18} aria-hidden />
      <div>
        <strong>{title}</strong>
        <p>{text}</p>
        {link && (
          <input
            readOnly
            aria-label="Link"
            value={link}
            onFocus={(e) => e.currentTarget.select()}
          />
        )}
        {recut && (
          <>
            <CutFields />
            <Button primary label="Cut it like this" onClick={recut} />
          </>
        )}
      </div>
      <Button bare label="Dismiss" icon={X} onClick={() => (notice.value = undefined)} />
    </div>
  );
}
