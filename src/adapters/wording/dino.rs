//! What the dinosaur looks like, and what it says.

pub const HELLO: &str = r"             ___
     /\/\/\ / o \__
   _/      '   \__/    RAWR! I am Dino.
 <__           /       Let's play tic-tac-toe!
    \_||___||_/";

pub const WON: &str = r"          \  ___  /
     /\/\/\ / ^ \__
   _/      '   VVVV    STOMP STOMP! I won!
 <__           /^^^    You nearly had me.
    \_/ \_/ \_/";

pub const LOST: &str = r"      _||___||_
  ___/         \___    Oof! You beat me!
 <__         ,  x  )   I need a lie-down.
    \/\/\/\/  \___/";

pub const DREW: &str = r"                  z Z
     /\/\/\      z
   _/      \____       A tie! We are both clever.
 <__   __     -  )     Wake me for the next game.
    \_(__)___\__/";
