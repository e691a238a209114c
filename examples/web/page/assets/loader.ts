// Unpacks the program and starts it. This file goes into the page as it is, so that the build
// needs no Node: every type in it must be inferred.

/** The style sheet shows the game for the class `running`, and an apology for `crashed` or none. */
const root = document.documentElement;

/** The program, which the page holds as gzip in base 85. The browser compiles it while it unpacks. */
function unpackProgram() {
  const data = document.getElementById("program-bytes")?.dataset ?? {};
  const values = new Uint8Array(128);
  [...(data.digits ?? "")].forEach((digit, value) => (values[digit.charCodeAt(0)] = value));
  const text = new TextEncoder().encode(data.bytes);
  const bytes = new DataView(new ArrayBuffer((text.length / 5) * 4));
  for (let from = 0, to = 0; from < text.length; from += 5, to += 4) {
    let number = 0;
    for (let place = 0; place < 5; place++) {
      number = (number * 85 + values[text[from + place]]) | 0;
    }
    bytes.setInt32(to, number);
  }
  const stream = new Blob([bytes]).slice(0, Number(data.length)).stream().pipeThrough(new DecompressionStream("gzip"));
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
