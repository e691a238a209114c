// Unpacks the program and starts it. This file goes into the page as it is, so that the build
// needs no Node: every type in it must be inferred.

/** The style sheet shows the game for the class `running`, and an apology for `crashed` or none. */
const root = document.documentElement;

/** Browsers from before 2025 have only `atob`, which is slower. */
function decodeBase64(text = "") {
  if (typeof Uint8Array.fromBase64 === "function") return Uint8Array.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** The program, which the page holds as gzip in Base64. The browser compiles it while it unpacks. */
function unpackProgram() {
  const bytes = decodeBase64(document.getElementById("program-bytes")?.dataset.bytes);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": "application/wasm" } });
}

/** A panic reaches the script as an error of WebAssembly's. The program cannot continue after it. */
function showCrashOn(error = new Error()) {
  if (error instanceof WebAssembly.RuntimeError) {
    root.className = "crashed";
    const button = document.querySelector(`#crashed [lang=${root.lang}] button`);
    if (button instanceof HTMLElement) {
      button.onclick = () => location.reload();
      button.focus();
    }
  }
}

/** A platform's frame may be higher than the window. The game then takes only the part that shows. */
function fitIntoFrame() {
  const LEAST_HEIGHT = 490;
  const app = document.getElementById("app");
  app?.style.removeProperty("max-height");
  const observer = new IntersectionObserver(([{ intersectionRect }]) => {
    observer.disconnect();
    app?.style.setProperty("max-height", `${Math.max(intersectionRect.bottom, LEAST_HEIGHT)}px`);
    app?.scrollIntoView({ block: "nearest" });
  });
  observer.observe(root);
}

async function load() {
  // A teacher saves copies of the page, and it may not request its own file.
  const original = document.importNode(root, true);
  original.removeAttribute("class");
  try {
    await program({ module_or_path: unpackProgram() });
  } catch (error) {
    root.className = "";
    throw error;
  }
  program.start(() => "<!doctype html>\n" + original.outerHTML);
  if (window !== top) {
    fitIntoFrame();
    addEventListener("resize", fitIntoFrame);
  }
}

root.className = "running";
addEventListener("error", (event) => showCrashOn(event.error));
addEventListener("unhandledrejection", (event) => showCrashOn(event.reason));
addEventListener("DOMContentLoaded", load);
