/** Whole-sentence rewrites, from installing the rewriter to undoing a choice. */
import assert from "node:assert/strict";
import { configure, EASY, editor, HARD, picture, seeText, services, step, write } from "../session";
import { eventually } from "../workbench";

const PERMISSION = "Residents must subsequently obtain authorisation prior to the commencement of any alterations.";
const PROVISIONS = "Numerous individuals purchase additional provisions prior to the onset of winter.";
write("residents.md", ["---\nisoline-target: B1\n---", EASY, PERMISSION, PROVISIONS, HARD].join("\n\n"));

const dialog = (text: string | RegExp) => editor.page.locator(".monaco-dialog-box", { hasText: text });
const wasAsked = async (word: string) => (await services.asked()).some((brief) => brief.includes(word));

step("states the rewriter's size and licence, installs it, and says where text will go", async () => {
  configure({ "isoline.rewriter.endpoint": `${services.url}/workspace` });
  await editor.configureRemote({ "isoline.rewriter.endpoint": `${services.url}/v1`, "isoline.rewriter.endpointModel": "small" });
  await editor.open("residents.md");
  await editor.run("Isoline: Focus on Simplify First View");
  const card = ".card:has-text('authorisation')";
  await (await editor.viewWith(card)).locator(card).getByRole("button", { name: "Rewrite for B1…" }).click();
  const offer = dialog(/licence: mit\), \d+ MB to download/);
  await offer.waitFor();
  await picture("install-rewriter");
  await offer.getByRole("button", { name: "Install" }).click();
  const send = dialog(`${services.url}/v1 (model small)`).getByRole("button", { name: "Send" });
  await send.waitFor();
  assert.deepEqual(await services.asked(), []);
  await send.click();
});

step("applies a rewrite only on a click, after an edit above it, and one undo restores", async () => {
  const panel = await editor.viewWith(".choice:nth-child(2)");
  assert.match(await panel.locator(".choice").first().innerText(), /get permission[^]*Was:[^]*Checked: /);
  assert.ok((await panel.locator("del").allInnerTexts()).some((words) => words.includes("authorisation")));
  await editor.page.locator(".view-line", { hasText: "little" }).click();
  await editor.page.keyboard.press("End");
  await editor.page.keyboard.insertText(" We run.");
  await seeText(/We run\.\s*Residents must subsequently/);
  await picture("rewrite");
  await panel.getByRole("button", { name: "Use This" }).first().click();
  await seeText(/We run\.\s*Residents must then get permission before they start any changes\.\s*Numerous/);
  await editor.page.locator(".editor-instance .monaco-editor.focused").waitFor();
  await editor.page.keyboard.press("ControlOrMeta+Z");
  await seeText(/We run\.\s*Residents must subsequently/);
});

step("prepares the next sentence during a review, and can be stopped", async () => {
  await editor.run("Isoline: Simplify This Document");
  const panel = await editor.viewWith(".choice");
  await eventually(async () => assert.ok(await wasAsked("provisions")));
  await panel.getByRole("heading", { name: "Hard sentence 1 of 3" }).waitFor();
  await panel.getByRole("button", { name: "Skip" }).click();
  await panel.locator(".choice", { hasText: "Many people" }).getByRole("button").click();
  await panel.locator(".busy", { hasText: "Rewriting" }).waitFor();
  await panel.getByRole("button", { name: "Close" }).click();
  await editor.page.locator(".tab", { hasText: "Rewrite for B1" }).waitFor({ state: "detached" });
  await seeText(/any alterations\.\s*Many people buy/);
  assert.ok((await services.asked()).every((request) => request.startsWith("/v1/")));
  await editor.run("File: Revert File");
  configure({});
});
