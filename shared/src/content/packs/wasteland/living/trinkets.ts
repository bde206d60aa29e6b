export const TRINKETS =
  `Bus pass with one ride left; Music box missing a note; Jar of baby teeth; Key to locker 114; Melted action figure
Postcard from a drowned city; Bowling trophy; Stopped wristwatch; Bag of marbles; Half a friendship locket
Dog tag for a dog; Crossword, nearly done; Fridge magnet alphabet; Wind-up chattering teeth; Library card
Roll of raffle tickets; Cracked kaleidoscope; Unopened birthday card; Rubber duck; Hotel key card
Brass doorknob; Tin of buttons; Ultrasound picture; Foam finger; Lucky casino chip
Wedding cake topper; Subway map; Plastic dinosaur; Mixtape with no label; Yo-yo
Bicycle bell; Chess knight; Pressed four-leaf clover; Name badge that says Trainee; Disco ball shard
Box of birthday candles; Souvenir spoon; Garden gnome’s head; Fortune from a cookie; Television remote
Tuning fork; Pair of baby shoes; Scented candle stub; Road atlas page; Toy sheriff’s star
Bottle of nail polish; Egg timer; School yearbook; Hood ornament; Bundle of love letters
Seed catalogue; Glow-in-the-dark stars; Dentist’s mirror; Kazoo; Silk necktie
Recipe card for lemon pie; Ship in a bottle; Sheet of postage stamps; Solar calculator; Conch shell
Tape measure; Puzzle cube, one side solved; Concert wristband; Glass eye; Swimming medal
Pocket dictionary; Bag of plastic soldiers; Hand-knitted mitten; Stethoscope; Paper fan
Lava lamp, gone cold; Skeleton key; Jar of instant coffee; Feather boa; Roll of undeveloped film
Parking ticket; Model rocket; Guitar pick; Tarot card of the Tower; Hearing aid
Bird guide, with ticks; Plastic flamingo; Silver thimble; Takeaway menu; Diary with a broken lock
Golf ball; Fake moustache; Cookie cutter; Geode; Passport with no stamps
Bubble wrap, unpopped; Stapler; Dashboard hula dancer; Comic without its last page; Prayer beads
Ice cube tray; Pocket globe; Teddy bear with one ear; Lottery ticket, unchecked; Sign that says Back Soon`.split(
    /; |\n/,
  );
