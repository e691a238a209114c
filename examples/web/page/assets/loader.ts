// Unpacks the program and starts it. This file goes into the page as it is, so that the build
// needs no Node: every type in it must be inferred.

/** The style sheet shows the game for the class `running`, and an apology for `crashed` or none. */
const root = document.documentElement;

/** The program, which the page holds as gzip in Base64. The browser compiles it while it unpacks. */
function unpackProgram() {
  const text = atob(document.getElementById("program-bytes")?.dataset.bytes ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) {
    bytes[index] = text.charCodeAt(index);
  }
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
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
}

root.className = "running";
addEventListener("error", (event) => showCrashOn(event.error));
addEventListener("unhandledrejection", (event) => showCrashOn(event.reason));
addEventListener("DOMContentLoaded", load);
