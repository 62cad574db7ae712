import type { OptionGroup, Shape } from './model.ts';

export type Recipe = [name: string, cents: number, shape: Shape, colour: string, description: string];

export interface Cuisine {
  name: string;
  /** Name and blurb. The first two are easily confused. */
  restaurants: [string, string][];
  /** What every main offers: a priced choice, a free choice, then extras. */
  groups: [OptionGroup, OptionGroup, OptionGroup];
  /** The first two are easily confused, and are on every menu. */
  mains: Recipe[];
  sides: Recipe[];
  dessert: Recipe;
  drink: Recipe;
}

const choicesOf = (prices: Record<string, number>) => Object.entries(prices).map(([name, cents]) => ({ name, cents }));

export function oneOf(name: string, prices: Record<string, number>): OptionGroup {
  return { name, isRequired: true, max: 1, choices: choicesOf(prices) };
}

function extras(prices: Record<string, number>): OptionGroup {
  return { name: 'Extras', isRequired: false, max: 3, choices: choicesOf(prices) };
}

const RED = '#d8402a';
const ORANGE = '#f0892b';
const GOLD = '#eeb640';
const GREEN = '#6aa541';
const BROWN = '#7a4526';
const PINK = '#f58f7c';
const PURPLE = '#6b3a78';
const CREAM = '#f8ecd0';
const HEAT = oneOf('Spice level', { Mild: 0, Medium: 0, Hot: 0 });

export const CUISINES: Cuisine[] = [
  {
    name: 'Pizza',
    restaurants: [
      ['Ottavina Oven', 'Two-day dough, blistered over oak.'],
      ['Ottavina Slice Bar', 'Big foldable pies from the counter by the station.'],
      ['Crust Almanac', 'A short menu that follows the farmers market.'],
      ['Nonna Brizzi After Dark', 'Late pies for people who missed dinner.'],
    ],
    groups: [
      oneOf('Size', { Small: 0, Medium: 300, Large: 550 }),
      oneOf('Crust', { Classic: 0, Thin: 0, Sourdough: 0 }),
      extras({ Olives: 125, Mushrooms: 150, 'Hot honey': 100, Burrata: 350 }),
    ],
    mains: [
      ['Pepperoni Classico', 1350, 'pizza', RED, 'Tomato, mozzarella and cupped pepperoni.'],
      ['Pepperoni Diavolo', 1475, 'pizza', '#9c1f16', 'Spicy pepperoni, pickled chili and smoked mozzarella.'],
      ['Margherita', 1200, 'pizza', CREAM, 'Crushed tomato, fresh mozzarella and basil.'],
      ['Eggplant Parm Pie', 1400, 'pizza', PURPLE, 'Roast eggplant, ricotta and toasted crumbs.'],
      ['Pesto Garden', 1375, 'pizza', GREEN, 'Basil pesto, zucchini and lemon zest. Contains nuts.'],
    ],
    sides: [
      ['Garlic Knots', 575, 'bites', GOLD, 'Five, brushed with parsley butter.'],
      ['Little Caprese', 725, 'salad', CREAM, 'Mozzarella pearls, tomatoes and arugula.'],
    ],
    dessert: ['Tiramisu', 700, 'cake', BROWN, 'Espresso, mascarpone and plenty of cocoa.'],
    drink: ['Blood Orange Soda', 350, 'drink', RED, 'Tart and fizzy, made in house.'],
  },
  {
    name: 'Burgers',
    restaurants: [
      ['Griddlewick Diner', 'Smashed thin on a flat top older than the cook.'],
      ['Griddlewick Drive-In', 'Paper-wrapped burgers and thick shakes.'],
      ['Bun Parliament', 'Local beef, potato rolls, strong opinions on pickles.'],
      ['The Tipsy Spatula', 'Pub burgers, from the first pint until closing.'],
    ],
    groups: [
      oneOf('Patties', { Single: 0, Double: 325, Triple: 575 }),
      oneOf('Bun', { Brioche: 0, Sesame: 0, 'Lettuce wrap': 0 }),
      extras({ 'Fried egg': 175, Avocado: 200, Jalapeños: 75, 'Grilled onions': 100 }),
    ],
    mains: [
      ['Bacon Cheddar Smash', 1175, 'burger', ORANGE, 'Beef, sharp cheddar, bacon and house sauce.'],
      ['Bacon Blue Smash', 1275, 'burger', '#c4d3dd', 'Beef, blue cheese, bacon and onion jam.'],
      ['Mushroom Swiss', 1225, 'burger', CREAM, 'Beef under buttered mushrooms and melted Swiss.'],
      ['Firehouse Chicken', 1150, 'burger', RED, 'Fried thigh, cayenne glaze and slaw.'],
      ['Black Bean Stack', 1075, 'burger', GREEN, 'A bean and corn patty with herb mayo.'],
    ],
    sides: [
      ['Skin-On Fries', 450, 'fries', GOLD, 'Twice fried, with sea salt.'],
      ['Onion Rings', 550, 'rings', GOLD, 'In buttermilk batter, with ranch.'],
    ],
    dessert: ['Hot Fudge Sundae', 625, 'scoops', BROWN, 'Three scoops and a cherry.'],
    drink: ['Strawberry Shake', 575, 'drink', PINK, 'Thick enough to need a spoon.'],
  },
  {
    name: 'Sushi',
    restaurants: [
      ['Kumonami Sushi', 'Fish cut to order, rice still warm.'],
      ['Kumonami Roll House', 'Generous rolls for desk lunches.'],
      ['Paper Heron', 'A nine-seat counter that packs a careful box.'],
      ['Yoru Tidepool', 'An evening kitchen with a daily catch.'],
    ],
    groups: [
      oneOf('Pieces', { Six: 0, Eight: 350, Twelve: 825 }),
      oneOf('Rice', { 'White rice': 0, 'Brown rice': 0, 'Black rice': 0 }),
      extras({ 'Eel sauce': 75, 'Tempura flakes': 100, Tobiko: 175, 'Fresh wasabi': 250 }),
    ],
    mains: [
      ['Spicy Tuna Roll', 1125, 'rolls', RED, 'Chopped tuna, chili mayo and scallion.'],
      ['Spicy Salmon Roll', 1075, 'rolls', ORANGE, 'Salmon, chili mayo and cucumber.'],
      ['Yellowtail Nigiri', 1550, 'nigiri', '#f6cdb8', 'With a dot of citrus pepper.'],
      ['Seared Salmon Nigiri', 1450, 'nigiri', PINK, 'Torched and brushed with sweet soy.'],
      ['Avocado Shiso Roll', 1000, 'rolls', GREEN, 'Avocado, shiso leaf and sesame.'],
    ],
    sides: [
      ['Miso Soup', 400, 'soup', '#d9a95c', 'Tofu, wakame and scallion.'],
      ['Pork Gyoza', 725, 'triangles', CREAM, 'Pan fried, with black vinegar.'],
    ],
    dessert: ['Matcha Ice Cream', 525, 'scoops', GREEN, 'Bittersweet, churned every morning.'],
    drink: ['Yuzu Lemonade', 425, 'drink', '#f7dc55', 'Sharp, over ice.'],
  },
  {
    name: 'Mexican',
    restaurants: [
      ['Tía Marisela Taquería', 'Tortillas pressed when you order.'],
      ['Tía Marisela Cantina', 'Family plates and five salsas.'],
      ['Comal Cometa', 'A food truck that finally got a roof.'],
      ['Lucha Limón', 'Loud music, slow-cooked pork.'],
    ],
    groups: [
      oneOf('Portion', { Regular: 0, Grande: 275, Fiesta: 625 }),
      oneOf('Salsa', { Verde: 0, Roja: 0, Habanero: 0 }),
      extras({ Guacamole: 225, 'Sour cream': 75, Cotija: 125, 'Pickled onions': 50 }),
    ],
    mains: [
      ['Carnitas Tacos', 1150, 'taco', '#b5703c', 'Crisp pork shoulder, onion and cilantro.'],
      ['Carnitas Burrito', 1275, 'burrito', '#b5703c', 'Pork, rice, pinto beans and jack cheese.'],
      ['Baja Fish Tacos', 1325, 'taco', CREAM, 'Battered cod, cabbage and lime crema.'],
      ['Chicken Tinga Burrito', 1225, 'burrito', RED, 'Chipotle chicken, rice and black beans.'],
      ['Squash Quesadilla', 1050, 'triangles', ORANGE, 'Roast squash, poblano and Oaxaca cheese.'],
    ],
    sides: [
      ['Totopos', 450, 'triangles', GOLD, 'Warm corn chips with pico de gallo.'],
      ['Tortilla Soup', 625, 'soup', RED, 'Chicken broth, pasilla and avocado.'],
    ],
    dessert: ['Churros', 575, 'fries', '#c98a45', 'Rolled in cinnamon sugar.'],
    drink: ['Horchata', 400, 'drink', CREAM, 'Rice, cinnamon and vanilla.'],
  },
  {
    name: 'Indian',
    restaurants: [
      ['Saffron Tonga', 'Spices ground each morning, curries left to take their time.'],
      ['Saffron Tiffin Room', 'Home-style lunches, neatly stacked.'],
      ['Peacock and Ladle', 'Recipes from three grandmothers who disagree.'],
      ['Monsoon Porch', 'A charcoal tandoor, lit at four.'],
    ],
    groups: [
      oneOf('Portion', { Regular: 0, Large: 375, Family: 850 }),
      HEAT,
      extras({ Raita: 150, 'Mango chutney': 100, Papadum: 125, 'Lime pickle': 75 }),
    ],
    mains: [
      ['Chicken Korma', 1450, 'curry', GOLD, 'A gentle cashew and cardamom sauce, with basmati.'],
      ['Lamb Korma', 1675, 'curry', '#c98a45', 'Lamb shoulder in cashew sauce, with basmati.'],
      ['Saag Paneer', 1350, 'curry', GREEN, 'Fresh cheese in spinach and mustard greens.'],
      ['Chana Masala', 1225, 'curry', ORANGE, 'Chickpeas, tomato and ginger. Vegan.'],
      ['Pork Vindaloo', 1525, 'curry', RED, 'Sour with vinegar, deep with garlic.'],
    ],
    sides: [
      ['Garlic Naan', 400, 'flatbread', GREEN, 'From the tandoor, with cilantro.'],
      ['Potato Samosas', 575, 'triangles', '#d99a3d', 'Three, with tamarind sauce.'],
    ],
    dessert: ['Gulab Jamun', 525, 'bites', '#9a4a22', 'Warm, in rose syrup.'],
    drink: ['Mango Lassi', 475, 'drink', GOLD, 'Yogurt and ripe mango.'],
  },
  {
    name: 'Thai',
    restaurants: [
      ['Baan Mali Moon', 'Curry pastes pounded in a granite mortar.'],
      ['Baan Mali Noodle Cart', 'One wok, one very high flame.'],
      ['Galangal Gecko', 'Northern dishes and the old favorites.'],
      ['Soi Ninety Lanterns', 'Night-market cooking, indoors.'],
    ],
    groups: [
      oneOf('Protein', { Tofu: 0, Beef: 250, Shrimp: 375 }),
      HEAT,
      extras({ 'Fried egg': 175, Peanuts: 50, Broccoli: 150, 'Crispy shallots': 100 }),
    ],
    mains: [
      ['Green Curry', 1400, 'curry', '#9bbd5a', 'Coconut milk, eggplant and sweet basil, with rice.'],
      ['Red Curry', 1375, 'curry', RED, 'Coconut milk, bamboo and lime leaf, with rice.'],
      ['Pad Thai', 1325, 'noodles', ORANGE, 'Rice noodles, tamarind and bean sprouts.'],
      ['Drunken Noodles', 1350, 'noodles', '#a86a35', 'Wide noodles, holy basil and peppers.'],
      ['Khao Soi', 1475, 'noodles', GOLD, 'Egg noodles in curry broth, with a crisp nest on top.'],
    ],
    sides: [
      ['Papaya Salad', 775, 'salad', ORANGE, 'Pounded with lime and long beans.'],
      ['Tom Yum Cup', 600, 'soup', ORANGE, 'Hot and sour, with mushrooms.'],
    ],
    dessert: ['Coconut Ice Cream', 550, 'scoops', CREAM, 'With toasted coconut.'],
    drink: ['Thai Iced Tea', 450, 'drink', ORANGE, 'Strong, sweet and milky.'],
  },
  {
    name: 'Salads',
    restaurants: [
      ['Radish Republic Greens', 'Picked yesterday, chopped today.'],
      ['Radish Republic Market', 'Bowls from the back of a corner grocery.'],
      ['Fern and Farro', 'Salads that count as a meal.'],
      ['Dusk Allotment', 'Vegetable suppers from a rooftop plot.'],
    ],
    groups: [
      oneOf('Size', { Regular: 0, Large: 275, Sharing: 700 }),
      oneOf('Dressing', { 'Lemon tahini': 0, Balsamic: 0, Buttermilk: 0 }),
      extras({ Feta: 150, Avocado: 200, 'Soft egg': 175, Almonds: 100 }),
    ],
    mains: [
      ['Harvest Chicken Bowl', 1350, 'salad', '#d9a95c', 'Roast chicken, apple, kale and wild rice.'],
      ['Harvest Tofu Bowl', 1225, 'salad', CREAM, 'Baked tofu, apple, kale and wild rice.'],
      ['Beet and Walnut', 1175, 'salad', PURPLE, 'Roast beets, arugula and orange.'],
      ['Salmon Niçoise', 1575, 'salad', PINK, 'Green beans, potatoes and olives.'],
      ['Falafel Wrap', 1125, 'burrito', GREEN, 'Herb falafel, cucumber and hummus.'],
    ],
    sides: [
      ['Carrot Ginger Soup', 575, 'soup', ORANGE, 'Smooth, with pumpkin seeds.'],
      ['Rosemary Focaccia', 375, 'flatbread', '#3f6f3a', 'A thick piece, with olive oil.'],
    ],
    dessert: ['Lemon Polenta Cake', 525, 'cake', '#f7dc55', 'Sticky, and made without wheat.'],
    drink: ['Cucumber Mint Cooler', 450, 'drink', GREEN, 'Pressed with lime.'],
  },
  {
    name: 'Breakfast',
    restaurants: [
      ['Yolk Street Kitchen', 'Breakfast until we lock the door.'],
      ['Yolk Street Bakehouse', 'Our own bread under everything.'],
      ['The Drowsy Rooster', 'Big plates for slow mornings.'],
      ['Pajama Supper Club', 'Breakfast for dinner, on principle.'],
    ],
    groups: [
      oneOf('Plate', { Short: 0, Tall: 250, Towering: 475 }),
      oneOf('Spread', { 'Salted butter': 0, 'Berry jam': 0, 'Cream cheese': 0 }),
      extras({ Bacon: 275, 'Maple syrup': 125, Pecans: 150, 'Hash browns': 250 }),
    ],
    mains: [
      ['Blueberry Pancakes', 1125, 'pancakes', '#43509c', 'Buttermilk batter, full of berries.'],
      ['Raspberry Pancakes', 1175, 'pancakes', '#d12f5a', 'With lemon zest and powdered sugar.'],
      ['Avocado Toast', 1075, 'toast', GREEN, 'On sourdough, under a sunny egg.'],
      ['Smoked Salmon Toast', 1375, 'toast', PINK, 'Rye, capers, dill and a fried egg.'],
      ['Sunrise Burrito', 1150, 'burrito', GOLD, 'Scrambled eggs, potato and cheddar.'],
    ],
    sides: [
      ['Potato Tots', 450, 'bites', GOLD, 'Crisp all over, with paprika salt.'],
      ['Glazed Donuts', 500, 'rings', PINK, 'Three small ones, still warm.'],
    ],
    dessert: ['Carrot Cake', 600, 'cake', ORANGE, 'With walnuts and a tangy frosting.'],
    drink: ['Cold Brew', 425, 'drink', BROWN, 'Steeped overnight.'],
  },
];
