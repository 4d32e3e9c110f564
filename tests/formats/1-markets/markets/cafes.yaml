format: 1
game: price-war
name: Three cafés
story: "Three cafés share the station square: \"Bean\", \"Brew\" and yours.\nEach morning you set the price of a cup."
product: cups of coffee
currency: €
firms: 3
cost: 0.9
rounds: 20
model: linear
today-price: 2.8
today-sales: 200
dearer-by: 10
loses: 15
to-rivals: 50
noise: 0
loyalty: 0
lowest-price: 2
highest-price: 4
price-step: 0.1
mistakes: 0
shock-demand: 0
shock-cost: 0
fixed-cost: 0
