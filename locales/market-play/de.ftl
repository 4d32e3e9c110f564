## A market in Build and Play

option-less = { $name }: eine Stufe weniger
option-more = { $name }: eine Stufe mehr
