import { type ComponentType, createElement, use } from 'react';

type GmScreens = typeof import('./screens.ts');

let loading: Promise<GmScreens> | undefined;

function loadGmScreens(): Promise<GmScreens> {
  loading ??= import('./screens.ts');
  return loading;
}

/**
 * The one way to what only the GM sees, so that players never fetch it. Ask only where the seat is the GM's, whose
 * table waits for it as it opens.
 */
function standIn<Name extends keyof GmScreens>(name: Name): GmScreens[Name] {
  return ((props: object) => createElement(use(loadGmScreens())[name] as ComponentType, props)) as GmScreens[Name];
}

export const AddMap = standIn('AddMap');
export const CampaignSettings = standIn('CampaignSettings');
export const EditCreature = standIn('EditCreature');
export const EditorButton = standIn('EditorButton');
export const EmptyScene = standIn('EmptyScene');
export const ExposeButton = standIn('ExposeButton');
export const GmRail = standIn('GmRail');
export const GmTools = standIn('GmTools');
export const Invite = standIn('Invite');
export const Notes = standIn('Notes');
export const PartyElsewhere = standIn('PartyElsewhere');
export const RulingButton = standIn('RulingButton');
export const Rulings = standIn('Rulings');
export const ScenesMenu = standIn('ScenesMenu');
export const StartCombat = standIn('StartCombat');
export const TemplateCard = standIn('TemplateCard');
export const Workshop = standIn('Workshop');
