/** Why a set-up failed, in words that say what to do. */
import { isSupported, VERSIONS, type Python } from "./installers";
import { ProgramError } from "./programs";

const [BEST] = VERSIONS;
// Not the front page of downloads, which offers a Python that is too new.
const GET_PYTHON = {
  "Get uv": "https://docs.astral.sh/uv/getting-started/installation/",
  [`Get Python ${BEST}`]: "https://www.python.org/downloads/release/python-31311/",
};
const GET_RUNTIME = { "Get Visual C++": "https://learn.microsoft.com/cpp/windows/latest-supported-vc-redist" };

/** When attempts fail differently, the earliest of these is reported. */
const KINDS = ["runtime", "disk", "certificate", "network", "other", "wheel", "python"] as const;

const NO_RUNTIME = /DLL load failed/;
const NO_SPACE = /No space left|not enough space|Disk quota exceeded|ENOSPC/i;
const BAD_CERTIFICATE = /CERTIFICATE_VERIFY_FAILED|invalid peer certificate/;
const NO_CONNECTION = /connection broken|ConnectionError|timed out|error sending request|Failed to (fetch|download)/i;
const NO_WHEEL_FOR_PIP = /No matching distribution found for ([\w.-]+)/;
const NO_WHEEL_FOR_UV = /([\w.-]+?)(?:[<>=]\S*)? (?:has|have) no (?:usable )?wheels/;
const NO_PYTHON_FOR_UV = /No interpreter found|No download found/;

export class SetUpError extends Error {
  /** No other Python would do better. */
  readonly isFinal: boolean;

  constructor(
    readonly kind: (typeof KINDS)[number],
    message: string,
    /** The address behind each button. */
    readonly downloads: Record<string, string> = {},
  ) {
    super(message);
    this.isFinal = kind === "runtime" || kind === "disk";
  }
}

export function mostTelling(failures: SetUpError[]): SetUpError | undefined {
  return KINDS.flatMap((kind) => failures.filter((failure) => failure.kind === kind))[0];
}

export function noPython(unusable: Python[]): SetUpError {
  const withoutPip = unusable.find(isSupported);
  if (withoutPip) {
    const advice = `Install the package python${withoutPip.version}-venv, or uv, then try again.`;
    return new SetUpError("python", `Isoline found Python ${withoutPip.version} without pip. ${advice}`, GET_PYTHON);
  }
  const versions = [...new Set(unusable.map(({ version }) => version))].join(" and ");
  const found = versions && `, but found only Python ${versions}`;
  const message = `Isoline needs uv or Python 3.11 to 3.14${found}. Install uv or Python ${BEST}, then try again.`;
  return new SetUpError("python", message, GET_PYTHON);
}

export function failureOf(error: unknown, python?: Python): SetUpError {
  if (error instanceof SetUpError) return error;
  const lines = error instanceof ProgramError && error.lines.length ? error.lines : [String(error)];
  const output = lines.join(" ");
  if (NO_RUNTIME.test(output)) {
    const message = "Isoline needs the latest Microsoft Visual C++ Redistributable (x64). Install it, then try again.";
    return new SetUpError("runtime", message, GET_RUNTIME);
  }
  if (NO_SPACE.test(output)) return new SetUpError("disk", "The disk is full. Isoline's set-up needs about 600 MB.");
  if (BAD_CERTIFICATE.test(output)) {
    const advice = "If your network has its own, name its file in the variables SSL_CERT_FILE and PIP_CERT.";
    return new SetUpError("certificate", `Isoline's download met a certificate that it does not trust. ${advice}`);
  }
  const library = (NO_WHEEL_FOR_PIP.exec(output) ?? NO_WHEEL_FOR_UV.exec(output))?.[1];
  // pip also finds "no distribution" when it is turned away, but then it has found nothing else either.
  const isTurnedAway = NO_WHEEL_FOR_PIP.test(output) && !output.includes("Collecting ");
  if (NO_CONNECTION.test(output) || isTurnedAway) {
    return new SetUpError("network", "Isoline could not download what it needs. Check your connection or proxy.");
  }
  if (library) return noWheel(library, python);
  if (NO_PYTHON_FOR_UV.test(output)) {
    return new SetUpError("python", `uv could not get Python ${BEST}. Install it, then try again.`, GET_PYTHON);
  }
  const reason = lines.findLast((line) => /error/i.test(line)) ?? lines.at(-1) ?? "";
  return new SetUpError("other", `Isoline could not finish its set-up. ${reason}`);
}

function noWheel(library: string, python?: Python): SetUpError {
  const version = python?.version ?? BEST;
  const cause = `Isoline needs ${library}, which is not made for Python ${version} on ${python?.platform ?? "this system"}.`;
  const isWindowsButNotX64 = python?.platform.startsWith("win") && python.platform !== "win-amd64";
  if (isWindowsButNotX64 || version === VERSIONS.at(-1)) {
    const advice = `Install uv or Python ${BEST}${isWindowsButNotX64 ? " for x64" : ""}, then try again.`;
    return new SetUpError("wheel", `${cause} ${advice}`, GET_PYTHON);
  }
  return new SetUpError("wheel", `${cause} It runs on Windows, macOS 13 or later, and Linux with glibc 2.28 or later.`);
}
