import init from "../../generated/hanoi_wasm";
import { element } from "../dom";

/** Starts the engine on this thread, and gives its module for Workers to start theirs from. */
export async function loadEngine(): Promise<WebAssembly.Module> {
  const text = atob(element("engine").textContent);
  const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  await init({ module_or_path: module });
  return module;
}
