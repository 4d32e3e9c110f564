## A market in Build and Play

option-less = { $name }: one step down
option-more = { $name }: one step up
