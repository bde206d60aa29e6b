import { axeFaults, strayControls } from './support/access.ts';
import { openSample, seatPlayer } from './support/seat.ts';
import { expect, test } from './support/server.ts';

/** A mod, a trinket and a word from the pack's screens. */
const OF_THE_PACK = /Hard-Hitting|Bowling trophy|Make it an untouched ruin|Living off the land/;

test('a player goes scavenging, once the GM has turned on a pack that no browser had loaded', async ({
  browser,
  server,
}) => {
  const gm = await openSample(browser, server.hostLink);
  const ann = await seatPlayer(browser, await gm.invitation(), 'Ann', 'Mara Voss');
  const scripts = ({ page }: typeof gm): Promise<string> =>
    page.evaluate(async () => {
      const urls = performance.getEntriesByType('resource').flatMap(({ name }) => (name.endsWith('.js') ? name : []));
      return (await Promise.all(urls.map(async (url) => (await fetch(url)).text()))).join('\n');
    });

  /** Mara is offered a reroll if she fails. */
  const worksUntil = async (time: string): Promise<void> => {
    const done = ann.log.getByText(`until Day 1, ${time}`);
    await expect(done.or(ann.button('Pass'))).toBeVisible();
    if (await ann.button('Pass').isVisible()) await ann.press('Pass');
    await expect(done).toBeVisible();
  };

  await test.step('the pack loads only when it is turned on', async () => {
    await gm.press('Settings');
    await expect(gm.page.getByRole('switch', { name: 'Wasteland', exact: true })).toBeVisible();
    for (const seat of [gm, ann]) expect((await scripts(seat)).match(OF_THE_PACK)?.[0]).toBeUndefined();
    for (const name of ['Wasteland', 'Living off the land', 'Wasteland hazards'])
      await gm.page.getByRole('switch', { name, exact: true }).click();
    await gm.page.keyboard.press('Escape');
    await expect(ann.region('Wasteland')).toBeVisible();
    expect(OF_THE_PACK.test(await scripts(ann))).toBe(true);
  });

  await test.step('she scavenges and searches on the clock, until the ruin is bare', async () => {
    await gm.press('Pickings');
    await gm.fill('Tries for each hero', 2);
    await expect(ann.region('Wasteland')).toContainText('2 tries left');
    await gm.fill('Search DC', 1);
    await expect(gm.page.getByRole('spinbutton', { name: 'Search DC' })).toHaveValue('1');
    await gm.page.keyboard.press('Escape');
    await ann.press('Scavenge');
    await worksUntil('08:10');
    await expect(ann.log).toContainText('Mara Voss scavenges (Perception)');
    await ann.press('Search for…');
    await ann.page.getByLabel('Looking for').selectOption({ label: 'Trinket (DC 1)' });
    await ann.press('Search the place');
    await worksUntil('08:20');
    await expect(ann.log).toContainText('Mara Voss searches: Trinket');
    await expect(ann.region('Wasteland')).toContainText('0 tries left at DC 15 · Day 1, 08:20');
    await ann.page.keyboard.press('Escape');
    await expect(ann.button('Scavenge')).toBeDisabled();
  });

  await test.step('she salvages one thing from the stash, and takes another', async () => {
    await gm.press('Stash');
    for (const item of ['waste-weaving-kit', 'waste-fancy-outfit']) {
      await gm.page.getByLabel('Item to add').selectOption(item);
      await gm.press('Add to the stash');
    }
    await gm.page.keyboard.press('Escape');
    await ann.press('Stash');
    await ann.press('Salvage for 5 cloth', ann.page.getByRole('listitem', { name: 'Fancy Outfit' }).last());
    expect([...(await axeFaults(ann.page)), ...(await strayControls(ann.page))]).toEqual([]);
    await ann.press('Take', ann.page.getByRole('listitem', { name: 'Weaving Kit' }).last());
    await expect(gm.log).toContainText('strips the Fancy Outfit for 5 cloth: 5 minutes, until Day 1, 08:25');
    await expect(gm.log).toContainText('Mara Voss takes the Weaving Kit from the stash.');
    await ann.page.keyboard.press('Escape');
  });

  await test.step('a storm drives her to shelter', async () => {
    await gm.press('Hazard');
    await gm.page.getByLabel('Damage', { exact: true }).selectOption('cold');
    await gm.press('Wide');
    await gm.press('Roll the hazard');
    await ann.press('Sheltered', ann.region('Hazard'));
    await expect(gm.log).toContainText('Mara Voss takes shelter.');
    await gm.press('10 minutes pass');
    await expect(ann.region('Hazard')).toContainText('1d4 cold at Day 1, 08:45');
    await expect(ann.region('Hazard')).not.toContainText('It ends');
  });

  expect([...gm.errors, ...ann.errors]).toEqual([]);
});
