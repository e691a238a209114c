// Unpacks the program and starts it. This file goes into the page as it is, so that the build
// needs no Node: every type in it must be inferred.

/** The bytes that an element holds in Base64. */
function bytesIn(id = "") {
  const text = atob(document.getElementById(id)?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) {
    bytes[index] = text.charCodeAt(index);
  }
  return bytes;
}

function gunzip(bytes = new Uint8Array()) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

async function load() {
  // A teacher saves copies of the page, and it may not request its own file.
  const original = "<!doctype html>\n" + document.documentElement.outerHTML;
  const apology = document.getElementById("cannot-start");
  apology?.remove();
  try {
    await unpacker({ module_or_path: await gunzip(bytesIn("unpacker-bytes")) });
    await program({ module_or_path: unpacker.unpack(bytesIn("program-bytes")) });
    program.start(original);
  } catch (error) {
    document.body.append(apology ?? "");
    throw error;
  }
}

void load();
