import type { Id, Item, RawMaterial, Skill } from '../../../../model/index.ts';
import { ARMOR } from './armor.ts';
import { GEAR } from './gear.ts';
import type { Make } from './ware.ts';
import { WEAPONS } from './weapons.ts';

export const WARES = [WEAPONS, ARMOR, GEAR].flatMap((tables) => Object.values(tables).flat());

const MAKES = new Map(WARES.map((ware) => [ware.id, ware]));

const COST_OF_PRICE_LEVEL = [1, 5, 25, 100, 500, 2500];
const USUAL_MATERIAL: Record<Item['is'], RawMaterial> = {
  weapon: 'metal',
  explosive: 'chemicals',
  armor: 'plastic',
  kit: 'plastic',
};

/** What is not in the wasteland's tables is valued by its price level. */
export const makeOf = ({ id, is, priceLevel = 1 }: Item): Make =>
  MAKES.get(id) ?? {
    cost: COST_OF_PRICE_LEVEL[Math.max(0, Math.min(5, priceLevel))] ?? 1,
    material: USUAL_MATERIAL[is],
  };

export interface Trade {
  skill: Skill;
  /** Any one of them will do. */
  kits: Id[];
}

const MECHANICS: Trade = { skill: 'mechanics', kits: ['mechanics-kit', 'welders-kit', 'waste-blacksmithing-kit'] };
const ELECTRICS: Trade = { skill: 'mechanics', kits: ['electricians-kit'] };
const CHEMISTRY: Trade = { skill: 'natural-sciences', kits: ['waste-brewing-kit', 'chemistry-kit'] };
const COOKERY: Trade = { skill: 'survival', kits: ['waste-cooking-kit', 'camping-kit'] };
const handicraft = (kit: Id): Trade => ({ skill: 'arts-and-crafts', kits: [kit] });

export const TRADES: Record<RawMaterial, Trade> = {
  ammunition: MECHANICS,
  batteries: ELECTRICS,
  bone: handicraft('waste-butchering-kit'),
  chemicals: CHEMISTRY,
  cloth: handicraft('waste-weaving-kit'),
  electronics: ELECTRICS,
  food: COOKERY,
  fuel: CHEMISTRY,
  leather: handicraft('waste-leatherworking-kit'),
  meat: COOKERY,
  medicine: { skill: 'medicine', kits: ['waste-medical-kit'] },
  money: MECHANICS,
  metal: MECHANICS,
  plants: COOKERY,
  plastic: MECHANICS,
  radioactives: CHEMISTRY,
  stone: MECHANICS,
  water: COOKERY,
  wood: handicraft('waste-carpentry-kit'),
};
