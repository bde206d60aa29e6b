import { openSample, Seat, seatPlayer } from './support/seat.ts';
import { expect, test } from './support/server.ts';

test('a reload, a second tab and a personal link all give the same seat', async ({ browser, server }) => {
  const gm = await openSample(browser, server.hostLink);
  await gm.press('Invite');
  await expect(gm.page.getByRole('dialog')).toContainText('--host');
  await gm.press('Close');
  // On this name the page is not secure, as on a home network.
  const invitation = (await gm.invitation()).replace('localhost', 'table.test');
  const ann = await seatPlayer(browser, invitation, 'Ann', 'Mara Voss');

  await ann.page.reload();
  await expect(ann.bar).toContainText('Mara Voss');
  const tab = await ann.page.context().newPage();
  await tab.goto(invitation);
  await expect(tab.getByRole('region', { name: 'Actions' })).toContainText('Mara Voss');

  await ann.press(/^People/);
  const link = ann.page.getByRole('textbox', { name: 'Your personal link' });
  await expect(link).toHaveValue(/\/seat\//);
  const phone = await Seat.open(browser, await link.inputValue(), { width: 390, height: 844 });
  await expect(phone.bar).toContainText('Mara Voss');
  await expect(gm.log.getByText('Ann joins the table.')).toHaveCount(1);
});

test('chat stays text, and whispers and secret rolls reach only their audience', async ({ browser, server }) => {
  const gm = await openSample(browser, server.hostLink);
  const invitation = await gm.invitation();
  const ann = await seatPlayer(browser, invitation, '<b>Ann</b>', 'Mara Voss');
  const bo = await seatPlayer(browser, invitation, 'Bo', 'Jun Okada');

  await gm.say('/whisper Bo the safe is behind the cabinet');
  await expect(bo.log).toContainText('the safe is behind the cabinet');
  await gm.say('/gmroll d20 for the tripwire');
  await expect(gm.log).toContainText('for the tripwire');
  await ann.say('<img src=x onerror=alert(1)>');
  await expect(bo.log).toContainText('<b>Ann</b>: <img src=x onerror=alert(1)>');
  await bo.say('/roll 3d1+4');
  await expect(ann.log).toContainText('= 7');
  await ann.clickSquare([14, 9], 'right');
  await expect.poll(() => gm.wasSent('pinged')).toBe(true);

  await ann.page.reload();
  await expect(ann.log).toContainText('3d1+4');
  expect(ann.wasSent(/behind the cabinet|tripwire/)).toBe(false);
  expect(bo.wasSent('tripwire')).toBe(false);
});
