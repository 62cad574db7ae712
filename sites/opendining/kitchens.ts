import type { Cuisine } from './model.ts';

interface Kitchen {
  /** `Name: description`. The first two of each cuisine are easily taken for each other. */
  houses: string[];
  /** `Name: note`. Three starters, four mains and two desserts. */
  dishes: string[];
}

const lines = (text: string): string[] => text.split('\n').map((line) => line.trim());

export const KITCHENS: Record<Cuisine, Kitchen> = {
  Italian: {
    houses:
      lines(`Osteria Belmonda: Pasta is rolled in the front window each afternoon, and the wine list never leaves Piedmont.
      Belmonda Forno: A wood oven, a marble counter and dough that rests for three days.
      Nonna Velia: Sunday cooking every night of the week, served on plates that do not match.
      Tre Civette: A candlelit cellar where the risotto takes twenty minutes and nobody minds.
      Cortile Ambra: Southern dishes in a glass-roofed courtyard hung with lemon trees.
      Salvia & Sale: A loud corner room with short menus and long tables.`),
    dishes: lines(`Burrata: roasted grapes, grilled bread
      Saffron Arancini: smoked mozzarella, tomato sugo
      Beef Carpaccio: capers, arugula, aged cheese
      Wild Boar Pappardelle: juniper, red wine
      Mushroom Risotto: porcini, brown butter
      Mushroom Pizza: taleggio, thyme, garlic cream
      Veal Saltimbocca: sage, prosciutto, white wine
      Tiramisu: espresso, mascarpone
      Olive Oil Cake: candied orange`),
  },
  Japanese: {
    houses: lines(`Kirinoha: Twelve seats at a cypress counter, a few tables behind, and fish that is cut to order.
      Kirinoha Izakaya: Charcoal skewers and cold beer under paper lanterns.
      Yuzu Lantern: Bright, citrus-led cooking from a chef who began as a pastry cook.
      Tsubame Gate: A quiet dining room around a moss garden, with a menu that follows the season.
      Mokuren Table: Set meals, hand rolls and forty kinds of tea.
      Little Hamabe: A seaside canteen in spirit, with records playing until close.`),
    dishes: lines(`Pork Gyoza: black vinegar, chili oil
      Agedashi Tofu: dashi, grated radish
      Yellowtail Sashimi: ponzu, green chili
      Miso Black Cod: pickled ginger, rice
      Salmon Nigiri Set: eight pieces, miso soup
      Salmon Teriyaki: charred scallion, sesame
      Tonkotsu Ramen: pork belly, soft egg
      Matcha Pudding: red bean, cream
      Yuzu Sorbet: shiso, sea salt`),
  },
  Mexican: {
    houses: lines(`Casa Zarzal: Oaxacan moles, and tortillas pressed from corn that is ground on the premises.
      Zarzal Cantina: Tacos from the spit and a back bar of small-batch mezcal.
      La Garza Azul: Pacific coast seafood in a tiled room that opens to the street.
      Comal Siete: Everything here touches the clay griddle at least once.
      Tia Remedios: Three generations share the kitchen and still argue about the salsa.
      Nopal y Humo: Vegetables get the same slow smoke as the meat.`),
    dishes: lines(`Shrimp Aguachile: cucumber, serrano, lime
      Queso Fundido: chorizo, warm tortillas
      Street Corn: cotija, chili, crema
      Chicken Mole: thirty ingredients, sesame rice
      Short Rib Tacos: consomme, onion, cilantro
      Short Rib Enchiladas: red chili, black beans
      Chile Relleno: squash, walnut cream
      Churros: bitter chocolate
      Tres Leches: burnt meringue`),
  },
  French: {
    houses: lines(`Maison Aubrelle: White linen, a cheese cart and sauces that take two days.
      Petite Aubrelle: A zinc bar and a blackboard of whatever looked best at the market.
      Le Merle Gris: Lyonnais cooking in generous portions, with wine by the pot.
      Chez Ombeline: One cook, nine tables and a famous way with pastry.
      Brasserie Fauvel: Red banquettes, old mirrors and a room that hums until late.
      Quai Dix-Neuf: A lighter take on the classics, in a former glove factory.`),
    dishes: lines(`Onion Soup: gruyere, toasted baguette
      Escargots: parsley butter
      Leeks Vinaigrette: hazelnut, soft egg
      Duck Confit: lentils, mustard greens
      Duck Cassoulet: white beans, garlic sausage
      Coq au Vin: bacon, pearl onions
      Sole Meuniere: capers, lemon
      Apple Tart: creme fraiche
      Chocolate Souffle: vanilla custard`),
  },
  Indian: {
    houses: lines(`Neelkamal Court: Slow-cooked dishes of old Lucknow, served under a painted ceiling.
      Neelkamal Tiffin: Steel trays, quick service and refills of dal until you say stop.
      Cardamom Porch: Keralan home cooking, rich with coconut and curry leaf.
      The Copper Handi: Biryanis arrive sealed in pastry and are opened at the table.
      Monsoon Junction: Railway snacks and regional curries, listed by station.
      Imli & Ember: Two tandoors in full view, and cocktails soured with tamarind.`),
    dishes: lines(`Samosa Chaat: chickpeas, yogurt, tamarind
      Onion Pakora: mint chutney
      Paneer Tikka: peppers, fenugreek
      Lamb Biryani: saffron, fried onion, raita
      Lamb Vindaloo: vinegar, red chili
      Butter Chicken: tomato, cream, naan
      Prawn Moilee: coconut, turmeric
      Pistachio Kulfi: rose syrup
      Gulab Jamun: served warm`),
  },
  Seafood: {
    houses: lines(`The Gannet & Gale: The catch is chalked up at four, and crossed off as it sells.
      Gannet Oyster Room: A horseshoe raw bar with a dozen kinds on ice.
      Slackwater Hall: A former net loft with shared tables and big steaming pots.
      Brine & Bellbuoy: Whole fish over coals, and little else to distract from it.
      Dory Nine: Run by two sisters whose father still sends the lobster.
      Kelp House Kitchen: Lesser-known fish, cured, smoked or barely cooked.`),
    dishes: lines(`Half Dozen Oysters: shallot vinegar
      Clam Chowder: bacon, thyme
      Fried Calamari: lemon aioli
      Lobster Roll: warm butter, fries
      Lobster Linguine: cherry tomato, basil
      Seared Scallops: cauliflower, golden raisins
      Roast Halibut: fennel, mussel broth
      Key Lime Pie: graham crust
      Blueberry Cobbler: buttermilk ice cream`),
  },
  Steakhouse: {
    houses: lines(`Harrowgate Chophouse: Leather booths, a carving trolley and beef aged forty days downstairs.
      Harrowgate Tavern: A butcher's cuts and a good burger, beside an open fire.
      Oxbow & Anvil: An oak-fired grill on a hand crank is the only stove.
      The Drover's Ledger: A former bank, where the wine is kept in the vault.
      Cinder Yard: Argentine-style grilling around a covered patio.
      Tallow Street Grill: Martinis, piano and steaks from a single ranch.`),
    dishes: lines(`Wedge Salad: blue cheese, bacon
      Bone Marrow: parsley, sourdough
      Shrimp Cocktail: fresh horseradish
      Dry-Aged Ribeye: sixteen ounces, roast garlic
      Filet Mignon: eight ounces, bearnaise
      Pork Chop: cider glaze, apples
      Pork Belly: white beans, mustard
      Cheesecake: sour cherries
      Pecan Sundae: hot fudge`),
  },
  Thai: {
    houses: lines(`Baan Saifon: Curry pastes are pounded each morning from a grandmother's notebook.
      Saifon Noodle Bar: Roaring woks, low stools and bowls that come fast.
      Galangal Moon: Northern dishes, sticky rice and natural wine.
      Khlong Twenty: A night market brought indoors, neon and all.
      Pandan Veranda: A calm upstairs room full of ferns and rattan.
      Red Chili Ferry: Southern cooking that means it when it says hot.`),
    dishes: lines(`Papaya Salad: peanuts, lime, dried shrimp
      Chicken Satay: cucumber relish
      Tom Yum Soup: prawns, lemongrass
      Green Curry: chicken, eggplant, basil
      Massaman Curry: beef cheek, potato
      Khao Soi: egg noodles, pickled greens
      Crab Fried Rice: scallion, white pepper
      Mango Sticky Rice: salted coconut cream
      Banana Fritters: palm sugar caramel`),
  },
};

export function splitEntry(entry: string): { name: string; note: string } {
  const [name = '', note = ''] = entry.split(': ');
  return { name, note };
}

export function mainsOf(cuisine: Cuisine): string[] {
  return KITCHENS[cuisine].dishes.slice(3, 7).map((entry) => splitEntry(entry).name);
}
