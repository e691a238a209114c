// Unpacks the program and starts it. This file goes into the page as it is, so that the build
// needs no Node: every type in it must be inferred.

async function unpack(base64 = "") {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) {
    bytes[index] = text.charCodeAt(index);
  }
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

async function load() {
  // A teacher saves copies of the page, and it may not request its own file.
  const original = "<!doctype html>\n" + document.documentElement.outerHTML;
  const apology = document.getElementById("cannot-start");
  apology?.remove();
  try {
    const program = await unpack(document.getElementById("program")?.textContent);
    await wasm_bindgen({ module_or_path: program });
    wasm_bindgen.start(original);
  } catch (error) {
    document.body.append(apology ?? "");
    throw error;
  }
}

void load();
