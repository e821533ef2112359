import { useStore } from "../../ui/use-site.ts";
import { Holding } from "../holding.tsx";
import { Filming } from "./filming.tsx";
import { WhichCube } from "./outcome.tsx";
import { Photos } from "./photos.tsx";
import { createReading } from "./reading.ts";

export function Scanner({ source }: { source: "camera" | "photos" }) {
  const outcome = useStore(createReading).outcome.value;
  if (outcome?.stage === "choosing") return <WhichCube cubes={outcome.cubes} />;
  return (
    <>
      <Holding />
      {source === "camera" ? <Filming /> : <Photos />}
    </>
  );
}
