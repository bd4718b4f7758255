/**
 * The pictures that levels are laid on, each under its name. A `_` is a hole and a dot is a gem.
 * The `x` and `o` cells are the picture's two parts, which are given obstacles.
 */
export const PICTURES = `
  Anchor     Bell       Crown      Heart      Shield     Skull      Owl        Cat
  __....__   ___..___   .__..__.   _..__.._   .._.._..   _......_   ._...._.   .______.
  _..xx.._   __....__   .._.._..   ........   ........   ........   ........   ..____..
  _.oxxo._   _..oo.._   ........   .oo..oo.   ..oxxo..   .xx..xx.   .xx..xx.   ........
  ...xx...   _.oooo._   .o.oo.o.   .oxxxxo.   .xxxxxx.   .xx..xx.   .xxooxx.   .xx..xx.
  .o.xx.o.   _.oooo._   .oooooo.   ..oxxo..   ..oxxo..   ...oo...   ...oo...   ........
  .ooxxoo.   ..xxxx..   .xxxxxx.   _..oo.._   _.oxxo._   _......_   ..oooo..   .ooxxoo.
  _.oooo._   ........   ........   __....__   __....__   _.oooo._   _......_   ...oo...
  __....__   ___..___   _......_   ___..___   ___..___   __....__   _..__.._   _......_

  Fox        Frog       Crab       Spider     Beetle     Butterfly  Jellyfish  Octopus
  .______.   _..__.._   ..____..   ._...._.   _._.._._   ..____..   __....__   __....__
  ..____..   .xx..xx.   ._...._.   ........   _......_   ...__...   _.xxxx._   _......_
  ........   ........   ..x..x..   _o.xx.o_   ..oxxo..   .oo..oo.   ..xxxx..   _.x..x._
  .ox..xo.   .o....o.   _.oooo._   ..oxxo..   _ooxxoo_   .ooxxoo.   .oooooo.   _.xxxx._
  .oo..oo.   .oooooo.   .ooxxoo.   ..oxxo..   .ooxxoo.   _..xx.._   .o.oo.o.   ..oooo..
  _.oxxo._   _..xx.._   _.oooo._   _o.xx.o_   _.oxxo._   ..oxxo..   ........   .oo..oo.
  __.xx.__   ........   ........   ........   ........   ..o..o..   ._...._.   ........
  ___..___   ..____..   ._.__._.   ._.__._.   __....__   _..__.._   ._.__._.   ._.__._.

  Fish       Rabbit     Bull       Ghost      Mask       Eye        Eagle      Tree
  ________   _..__.._   .______.   __....__   ________   ________   ___..___   ___..___
  __...._.   _..__.._   .._.._..   _......_   ........   __....__   ._...._.   __....__
  _..oo...   _..__.._   ........   ..x..x..   .xxooxx.   _.oooo._   ...xx...   _.oooo._
  ..xoo.o.   ........   _.x..x._   ..x..x..   .__oo__.   .ooxxoo.   .ooxxoo.   .oooooo.
  ..xxooo.   ..x..x..   _..oo.._   ...oo...   ..xoox..   .ooxxoo.   .ooxxoo.   ..oxxo..
  _.xxo...   .ooxxoo.   _.oooo._   ..oooo..   _..oo.._   _.oooo._   _.oxxo._   _..xx.._
  __...._.   ..oooo..   _.xxxx._   ........   __....__   __....__   __....__   __.xx.__
  ________   _......_   __....__   ._.__._.   ________   ________   _..__.._   _......_

  Pine       Tulip      Flower     Clover     Acorn      Apple      Pumpkin    Cactus
  ___..___   _._.._._   _..__.._   ...__...   ___..___   ____..__   ___..___   __....__
  __....__   _......_   ...oo...   .oo..oo.   _......_   _......_   _......_   ._.xx._.
  _..oo.._   _.oooo._   ..oooo..   .ox..xo.   .xxxxxx.   ...xx...   ..x..x..   ...xx...
  __oooo__   _.oooo._   _ooxxoo_   _..xx.._   ........   ..oooo..   .xx..xx.   .o.xx.o.
  _.oxxo._   __.oo.__   _ooxxoo_   _..xx.._   _.oooo._   ..oxxo..   ........   .ooxxoo.
  .ooxxoo.   ...xx...   ..oooo..   .ox..xo.   _.oooo._   ..oooo..   .oooooo.   _..xx.._
  ........   ..xxxx..   ...oo...   .oo..oo.   __.oo.__   _......_   ...oo...   __.oo.__
  ___..___   _......_   _..__.._   ...__...   ___..___   __.__.__   _......_   __....__

  Leaf       Mushroom   Sun        Moon       Comet      Cloud      Bolt       Raindrop
  ___.....   __....__   ._.__._.   __....._   _____...   ________   ___.....   ___..___
  __...oo.   _.oooo._   _......_   _..oo...   ___...o.   ___...__   __..oo._   ___..___
  _..ooxo.   .oxooxo.   ..oooo..   ..oo..__   __...o..   _...o.._   _..oo.__   __....__
  ..ooxo..   ........   _.oxxo._   .oxx.___   _..ooo._   ..oooo..   ..oxxx..   _..oo.._
  ..oxoo..   __.xx.__   _.oxxo._   .oxx.___   ..xxo.._   .oooooo.   ..xxxo..   ..oooo..
  ..xoo.._   __.xx.__   ..oooo..   ..oo..__   .xxxo.__   ..xxxx..   __.oo.._   ..oxxo..
  ......__   _..xx.._   _......_   _..oo...   ..x...__   _......_   _.oo..__   ..oxxo..
  .....___   _......_   ._.__._.   __....._   _...____   ________   .....___   _......_

  Volcano    Mountain   Rainbow    Castle     Tower      House      Bridge     Gate
  __.__.__   ___..___   ________   ._.__._.   _._.._._   ___..___   ________   __....__
  __....__   __....__   __....__   ...__...   _......_   __....__   ........   _.oooo._
  __.xx.__   __.xx.__   _.oooo._   ........   _.oooo._   _.oooo._   .oooooo.   .oo..oo.
  _..xx.._   _.xxxx._   .oxxxxo.   .oooooo.   __.xx.__   .oooooo.   .xxooxx.   .o.xx.o.
  _.oxxo._   _.o..o._   .ox..xo.   .o.xx.o.   __.xx.__   _......_   .x....x.   .o.xx.o.
  ..oooo..   .oo..oo.   ........   .o.xx.o.   _..xx.._   _.x..x._   ...__...   .o.xx.o.
  .oo..oo.   ........   ...__...   ...xx...   _.oooo._   _.x..x._   ...__...   ........
  ........   ........   ________   ........   ........   _......_   ________   ...__...

  Pyramid    Pagoda     Tent       Windmill   Fountain   Boat       Rocket     Balloon
  ________   ___..___   ___..___   ..___...   _..__.._   ___..___   ___..___   __....__
  ___..___   _......_   __....__   ....._..   ........   ___...__   __....__   _.oxxo._
  __.xx.__   __xxxx__   _..oo.._   _.oo.o._   .o.xx.o.   __.oo.._   __.xx.__   ..oxxo..
  _.xxxx._   ..oooo..   _.oooo._   _..xxo._   _..xx.._   _..ooo._   _..xx.._   ..oxxo..
  ..oooo..   _..xx.._   ..oxxo..   _.oxx.._   __.xx.__   ...o....   _.oooo._   _..oo.._
  .oooooo.   .oooooo.   .ooxxoo.   _.o.oo._   .oooooo.   .xxxxxx.   ..oooo..   __....__
  ........   _......_   ........   .._.....   ..oooo..   _.xxxx._   .o.xx.o.   ___..___
  ________   _......_   ...__...   ...___..   _......_   __....__   ..____..   __....__

  Kite       Wheel      Goblet     Vase       Lantern    Candle     Key        Padlock
  ___..___   __....__   ........   _......_   ___..___   ___..___   __....__   __....__
  __....__   _.oooo._   .oooooo.   __....__   _......_   __.xx.__   _.oooo._   _.oooo._
  _.oxxo._   .o.xx.o.   ..oxxo..   __.oo.__   _.oooo._   __.xx.__   _.o..o._   _.o__o._
  .xxxxxx.   .oxxxxo.   _..xx.._   _.oooo._   ..oxxo..   _......_   _.oooo._   ........
  _.oxxo._   .oxxxxo.   __.xx.__   .xxxxxx.   ..oxxo..   _.oooo._   __.xx.__   .ooxxoo.
  _..oo.._   .o.xx.o.   __....__   ..oooo..   _.oooo._   _.oooo._   __.xx.._   ..oxxo..
  __....__   _.oooo._   _......_   _......_   _......_   ..oooo..   __.xxx._   ...xx...
  ___..___   __....__   ........   __....__   __....__   ........   __....._   _......_

  Chest      Hammer     Helmet     Arrow      Trident    Horseshoe  Umbrella   Diamond
  ________   _......_   __....__   ___..___   ._...._.   _..__.._   __....__   ________
  _......_   .oooooo.   _..oo.._   __....__   .o.xx.o.   ...__...   _.oooo._   _......_
  ..oooo..   .ooxxoo.   ...oo...   _..oo.._   .o.xx.o.   .x.__.x.   .oooooo.   ..xxxx..
  .xxxxxx.   _..xx.._   .xxooxx.   ..oooo..   .ooxxoo.   .x....x.   ...xx...   .oooooo.
  ..oxxo..   __.xx.__   .x.oo.x.   .ooxxoo.   _..xx.._   .oo..oo.   __.xx.__   _.oooo._
  ..oooo..   __.xx.__   ........   __.xx.__   __.xx.__   ..oooo..   __.xx.__   __.oo.__
  ........   __....__   ...__...   __.xx.__   __....__   _......_   _..xx.__   ___..___
  ________   __....__   _..__.._   __....__   __....__   __....__   _.....__   ________

  Bow        Ladder     Shell
  ________   _......_   __....__
  ..____..   _.oxxo._   _.o..o._
  .o....o.   _.o..o._   .oo..oo.
  .ooxxoo.   _.oxxo._   .ooxxoo.
  .ooxxoo.   _.o..o._   ..oxxo..
  .o....o.   _.oxxo._   _..xx.._
  ..____..   _......_   __....__
  ________   _..__.._   _......_`;
