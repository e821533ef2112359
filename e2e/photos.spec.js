import AxeBuilder from "@axe-core/playwright";
import { serve } from "../scripts/lib/server.js";
import { facesOf, heic, jumbledPhotosOf, photoOf, photosOf } from "../tests/js/photos.js";
import { after, button, drag, expect, field, keptFiles, open, swipe, test } from "./fixtures.js";
import {
  choose,
  choosePhotos,
  entered,
  expectEnteredInSomeHold,
  fileOf,
  painting,
  taken,
} from "./scanning.js";

const state = after("R U2 F' L D B2 R' F U L2 D' B R2 U'");
const corner = (page, number) => page.getByLabel(`Corner ${number} of the face`);
const chooseNamed = (page, pictures) =>
  field(page, "Choose photos").setInputFiles(
    pictures.map((picture, face) => fileOf(`cube-${"URFDLB"[face]}.png`, picture)),
  );

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).include(".panel").analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
}

test.use({ reducedMotion: "reduce" });

test.describe(() => {
  test.beforeEach(async ({ page, site }) => {
    await open(page, `${site}#workspace=solve`);
    await choose(page, "Photos");
  });

  test("jumbled photos make the cube, and outlast another size and a reload", async ({ page }) => {
    await choosePhotos(page, jumbledPhotosOf(state));
    await button(page, "Read the colors").dblclick();
    await expectEnteredInSomeHold(page, state);
    const first = await entered(page);

    await choose(page, "Photos");
    await field(page, "Size").selectOption("2");
    await expect(taken(page)).toHaveCount(0);
    await field(page, "Size").selectOption("3");
    await page.reload();
    await expect(taken(page)).toHaveCount(6);
    await button(page, "Read the colors").click();
    await expect(button(page, "Solve this cube")).toBeVisible();
    expect(await entered(page)).toBe(first);
  });

  test("photos of another size choose that size, and one among others is refused", async ({
    page,
  }) => {
    const pocket = after("R U F' R2 U' F R' U2", 2);
    await chooseNamed(page, photosOf(pocket));
    await expect(field(page, "Size")).toHaveValue("2");
    await field(page, "Replace this photo").setInputFiles(
      fileOf("big.png", photoOf(facesOf(state)[0])),
    );
    await expect(page.getByText("big.png shows a 3×3×3, not a 2×2×2.")).toBeVisible();
    await button(page, "Read the colors").click();
    await expect.poll(() => entered(page)).toBe(pocket);
  });

  test("the same face twice is named, and one photo can be replaced", async ({ page }) => {
    const photos = jumbledPhotosOf(state);
    await choosePhotos(page, photos.with(4, photoOf(facesOf(state)[0], { roll: -20 })));
    await button(page, "Read the colors").click();
    await expect(page.getByText("Pictures 2 and 5 show the same face.")).toBeVisible();
    await button(page, "Picture 5").click();
    await field(page, "Replace this photo").setInputFiles(fileOf("new.png", photos[4]));
    await expect(page.getByText("show the same face")).toBeHidden();
    await button(page, "Read the colors").click();
    await expectEnteredInSomeHold(page, state);
  });

  test("where several cubes fit, it asks which", async ({ page }) => {
    await choosePhotos(page, jumbledPhotosOf(after("R")));
    await button(page, "Read the colors").click();
    await expect(page.getByText("Which cube is yours?")).toBeVisible();
    await expectAccessible(page);
    const second = await page
      .locator(".rivals quarter-turn")
      .nth(1)
      .evaluate(({ cube }) => cube.toString("colors"));
    await button(page, "Cube 2 is mine").click();
    await expect.poll(() => entered(page)).toBe(second.toUpperCase());
  });

  test("a doubtful sticker is shown in its photo, after a reload too", async ({ page }) => {
    // The first is between red and orange, and on the second is glare.
    const [blurred, glaring] = [state.indexOf("R"), state.lastIndexOf("B")];
    const seen = [...state].with(blurred, "r").with(glaring, "W").join("");
    await choosePhotos(page, jumbledPhotosOf(seen));
    await button(page, "Read the colors").click();
    await expectEnteredInSomeHold(page, state);
    await page.reload();
    await expect(page.getByText("2 stickers to check")).toBeVisible();
    await expectAccessible(page);

    const shown = [];
    for (const left of [1, 0]) {
      const middle = (canvas) => [...canvas.getContext("2d").getImageData(48, 48, 1, 1).data];
      const question = await page.locator(".question").innerText();
      shown.push([
        question.match(/\w+(?=\?)/)[0],
        await page.locator(".cutout canvas").evaluate(middle),
      ]);
      await button(page, left ? "It's right" : "No, it's green").click();
      await expect.poll(async () => (await painting(page)).doubtful.length).toBe(left);
    }
    expect(shown.toSorted()).toEqual([
      ["blue", [225, 220, 210, 255]],
      ["red", [206, 68, 35, 255]],
    ]);
    expect((await entered(page)).match(/G/g)).toHaveLength(10);
  });

  test("files that are no photos of a cube are refused, each with its cause", async ({ page }) => {
    await field(page, "Choose photos").setInputFiles([
      { name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("hello") },
      { name: "phone.jpg", mimeType: "image/jpeg", buffer: heic },
      fileOf("<b>table.png", photoOf("")),
    ]);
    await expect(page.getByText("notes.txt is not a picture")).toBeVisible();
    await expect(page.getByText("phone.jpg is in the HEIC format")).toBeVisible();
    await expect(page.getByText("No cube was found in <b>table.png.")).toBeVisible();
    await expect(taken(page)).toHaveCount(0);
  });

  test("corners are placed by mouse, touch and keyboard, and cannot cross", async ({ page }) => {
    await choosePhotos(page, [photoOf("")]);
    await button(page, "Place the corners myself").click();
    await expect(taken(page)).toHaveCount(1);
    const placeOf = async (number) => {
      const { x, y, width, height } = await corner(page, number).boundingBox();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    };
    const [first, second, third] = [await placeOf(1), await placeOf(2), await placeOf(3)];
    const shifted = ({ x, y }) => ({ x: x - 20, y: y + 24 });

    await drag(page, first, shifted(first));
    await expect.poll(() => placeOf(1)).toEqual(shifted(first));
    await swipe(page, second, shifted(second));
    await expect.poll(() => placeOf(2)).toEqual(shifted(second));
    await corner(page, 3).press("Shift+ArrowRight");
    await expect.poll(async () => (await placeOf(3)).x).toBeGreaterThan(third.x + 5);
    await drag(page, await placeOf(1), third);
    expect((await placeOf(1)).x).toBeLessThan((first.x + third.x) / 2);
    await expectAccessible(page);

    await page.reload();
    await expect.poll(() => placeOf(2)).toEqual(shifted(second));
  });
});

test.describe("the code that reads pictures", () => {
  test.use({ serviceWorkers: "allow" });

  test("is fetched only when needed, and then works with the server gone", async ({ page }) => {
    const server = await serve({ folders: { "/cube/": "dist/site" } });
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await open(page, `${server.url}/cube/#workspace=solve`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await choose(page, "Photos");
    expect(fetched.join() + (await keptFiles(page))).not.toContain("/scan-");

    await chooseNamed(page, photosOf(state));
    await expect(taken(page)).toHaveCount(6);
    server.close();
    await page.reload();
    await button(page, "Read the colors").click();
    await expect.poll(() => entered(page)).toBe(state);
  });
});
