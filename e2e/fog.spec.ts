import { INK, openSample, type Seat, seatPlayer } from './support/seat.ts';
import { expect, test } from './support/server.ts';

async function withFogTool(gm: Seat, tool: string, use: () => Promise<void>): Promise<void> {
  await gm.press('Fog and doors');
  await gm.press(tool);
  await use();
  await gm.press('Done');
}

test('a locked door is kicked in, the GM paints the fog, and a player who sees nothing is told why', async ({
  browser,
  server,
}) => {
  const gm = await openSample(browser, server.hostLink);
  const ann = await seatPlayer(browser, await gm.invitation(), 'Ann', 'Mara Voss');
  const [yard, street] = [[24.5, 10.5] as const, [26.5, 4.5] as const];
  for (const place of [yard, street]) await expect.poll(() => ann.colourAt(place)).toEqual(INK);

  await test.step('the back door is locked, which Mara learns by trying it', async () => {
    await withFogTool(gm, 'Locked doors', () => gm.clickPoint([23, 10.5]));
    await expect(gm.log).toContainText('The GM locks a door.');
    await ann.drag([11, 10], [22, 10]);
    await expect(ann.button('Kick in the door')).toBeVisible();
    await ann.clickPoint([23, 10.5]);
    await expect(ann.log).toContainText('Mara Voss tries a door. It is locked.');
  });

  await test.step('she kicks it in, and sees the yard', async () => {
    await gm.setPhysicalDice('Heroes');
    await expect(ann.log).toContainText('The GM changes the table’s settings.');
    await ann.press('Kick in the door');
    await ann.fill('Face of the d20', 20);
    await expect(ann.log).toContainText('Mara Voss kicks the door in.');
    await expect.poll(() => ann.colourAt(yard)).not.toEqual(INK);
  });

  await test.step('the GM uncovers the street, and covers it again', async () => {
    await withFogTool(gm, 'Uncover', () => gm.drag([26, 2], [26, 5]));
    await expect.poll(() => ann.colourAt(street)).not.toEqual(INK);
    await withFogTool(gm, 'Cover', () => gm.drag([26, 2], [26, 5]));
    await expect.poll(() => ann.colourAt(street)).toEqual(INK);
  });

  await test.step('Blinded, she still has the party’s eyes', async () => {
    await gm.edit([22, 10], () => gm.press('Blinded'));
    await expect(ann.page.getByRole('status').filter({ hasText: 'Mara Voss is Blinded.' })).toContainText(
      'You see what the rest of the party sees.',
    );
  });
  expect([...gm.errors, ...ann.errors]).toEqual([]);
});
