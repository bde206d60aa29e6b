/** What a client needs, to write and read pack files. */
export { type Arriving, badPack, planImport } from './importing.ts';
export { byName, nameOfCopy, packOf, type Thing, tooFull } from './packing.ts';
export { packIn, packSchema } from './reading.ts';
