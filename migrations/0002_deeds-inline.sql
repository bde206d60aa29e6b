-- A deed of 2 KB would be compressed, which takes a fifth of its command's write. Only the latest few hundred are kept.
ALTER TABLE "deeds" SET (toast_tuple_target = 8160);
