// In an Activity, the board that the others are at.
import { offer } from "../instance.ts";
import { t } from "../words.ts";
import { Alert, type Navigation, useRequest } from "./parts.tsx";

export function Offer({ navigation }: { navigation: Navigation }) {
  const { run, problem } = useRequest();
  if (!offer.value) return null;
  const { board, kind, size, players } = offer.value;
  return (
    <div class="offer card" role="status">
      <p>
        <strong>{t("name.together", { kind, size })}</strong>
        <span>
          {t("together.seated", { players: players.map(({ name }) => name ?? t("together.someone")) })}
        </span>
      </p>
      <button
        type="button"
        class="button primary"
        onClick={() => run(() => navigation.open({ type: "join", kind, board }))}
      >
        {t("button.join")}
      </button>
      <Alert reason={problem} />
    </div>
  );
}
