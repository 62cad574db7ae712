import type { Calendar } from './model.ts';

type Topic = readonly [title: string, description: string];

export const CALENDARS: readonly Calendar[] = [
  { id: 'personal', name: 'Personal', colour: '#1f9d72', subscribed: false },
  { id: 'work', name: 'Work', colour: '#2f5be7', subscribed: false },
  { id: 'family', name: 'Family', colour: '#e0527e', subscribed: false },
  { id: 'birthdays', name: 'Birthdays', colour: '#8b5cd6', subscribed: true },
  { id: 'studio', name: 'Studio notices', colour: '#d98312', subscribed: true },
];

export const ROOMS = ['Juniper room', 'Alder room', 'Rowan room', 'Linden room', 'Hazel room', 'Cedar room'];
export const ROLES = ['Design', 'Engineering', 'Research', 'Finance', 'Marketing', 'Operations', 'Legal', 'Sales'];

export const WEEKLY: readonly Topic[] = [
  ['Design critique', 'Bring one piece of work in progress. Ten minutes each, questions before opinions.'],
  ['Pipeline check', 'Update your rows beforehand so that we only talk about what is stuck.'],
  ['Research roundup', 'What we heard from customers this week, with clips where we have them.'],
  ['Support triage', 'Oldest tickets first. Anything over two weeks gets an owner today.'],
  ['Editorial planning', 'Newsletter, blog and release notes for the coming fortnight.'],
];

export const REVIEWS: readonly Topic[] = [
  ['Portfolio review', 'Choose the six projects that go on the new site.'],
  ['Budget review', 'Actuals against plan. Travel is over, and we need to agree on why.'],
  ['Contract review', 'Clauses 7 and 12 are still open. The redline is in the shared folder.'],
  ['Portfolio review prep', 'Export the boards and print the shortlist.'],
  ['Budget review prep', 'Chase the last three invoices and refresh the forecast.'],
];

export const WORKSHOPS: readonly Topic[] = [
  ['Naming workshop', 'Come with five names that you like and one that you cannot stand.'],
  ['Pricing workshop', 'Three tiers or two? We leave with one proposal.'],
  ['Journey workshop', 'Map the first week of a new customer. I will bring the sticky notes.'],
  ['Naming debrief', 'Go through the trademark search and cut the list to three.'],
  ['Pricing debrief', 'What the last round of calls told us about the annual plan.'],
];

export const HOSTED: readonly Topic[] = [
  ['Vendor briefing', 'The print shop walks us through lead times for the autumn.'],
  ['Security training', 'Required once a year. Bring your laptop and your hardware key.'],
  ['Roadmap readout', 'What made the cut for the next two quarters, and what did not.'],
  ['Hiring debrief', 'Please file your scorecard before reading anyone else’s.'],
  ['Launch rehearsal', 'A full run with the real demo account. No stopping for fixes.'],
];

export const INVITATIONS: readonly Topic[] = [
  ['Packaging preview', 'The first samples came in, and I would love your eye on the colours.'],
  ['Analytics walkthrough', 'A tour of the new dashboards. No preparation needed.'],
  ['Partner introduction', 'They are in town for one day and asked to meet the team.'],
  ['Accessibility clinic', 'We try the checkout with a screen reader and note what breaks.'],
  ['Intern presentations', 'Four short talks. A friendly audience would mean a lot.'],
  ['Office move Q&A', 'Floor plans, desks, bike storage: ask anything.'],
  ['Brand photo selection', 'Two hundred shots to get down to twenty.'],
];

export const FAMILY = ['School pickup', 'Piano recital', 'Teacher conference', 'Swim meet', 'Vet visit', 'Airport run'];
export const ERRANDS = ['Bank appointment', 'Passport photos', 'Boiler inspection', 'Bike fitting', 'Sofa delivery'];

export const VISITS: readonly (readonly [title: string, location: string])[] = [
  ['Dentist', 'Marlow Street Dental'],
  ['Haircut', 'Comb & Thistle'],
  ['Physiotherapy', 'Eastbank Movement Clinic'],
  ['Car service', 'Tolliver Motors'],
  ['Allergy shot', 'Quillfield Health Centre'],
];
export const WENT = ['Went, all fine. Paid at the desk.', 'Done, and out in forty minutes. Receipt is in the drawer.'];
export const MISSED = [
  'Did not happen: they rang that morning to cancel. Need to rebook.',
  'Missed it, stuck in traffic. They waived the fee this once.',
];

export const MEETINGS: readonly Topic[] = [
  ['Sprint planning', 'The backlog is ordered. We stop when the sprint is full.'],
  ['Customer interview', 'A florist with three shops. Ask how she handles returns.'],
  ['Pairing session', 'The signup form, from the first field to the last error message.'],
  ['Prototype test', 'Five tasks, thinking aloud. Observers stay muted.'],
  ['Copy edit', 'Onboarding emails two to five.'],
  ['Retrospective', 'Add your notes to the board by the evening before.'],
  ['Candidate interview', 'Second round. We cover the take-home exercise.'],
  ['Invoice run', 'Check the purchase order numbers this time.'],
  ['Icon audit', 'We have four different trash cans. One survives.'],
  ['Team lunch', 'The noodle place on the corner, unless someone has a better idea.'],
  ['Mentoring', 'Picking up from last time: how to say no to a client.'],
  ['Release check', 'Go or no go. Bring the list of open bugs.'],
  ['Case study draft', 'Needs a quote from the client and the before-and-after numbers.'],
  ['Supplier call', 'Ask whether the recycled stock comes in a heavier weight.'],
];

export const WEEKENDS: readonly Topic[] = [
  ['Farmers market', 'Eggs, rhubarb, the good bread. Take cash.'],
  ['Ridge trail hike', 'Meet at the north lot. About eight miles, little shade.'],
  ['Pottery class', 'Glazing week, so wear the old shirt.'],
  ['Brunch with neighbours', 'We said we would bring fruit.'],
  ['Library book sale', 'Drop off the two boxes from the hall.'],
  ['Garden work party', 'Gloves are provided. Beds 4 to 9 need weeding.'],
];

export const NOTICES = ['Fire drill', 'Expenses due', 'Window cleaning', 'Open studio day', 'Timesheets due'];

export const OWN_COLOURS = ['#0e8fa3', '#b0491f', '#5f7d1c', '#a1339b', '#4b5563'];

export const CLIENTS = ['Norland', 'Norwick', 'Ashgate', 'Ashgrove', 'Kittiwake', 'Kingfisher', 'Orrery', 'Ottoline'];
export const CLIENT_MEETINGS: readonly Topic[] = [
  ['sync', 'Where things stand, and who owes what to whom.'],
  ['demo', 'Show the latest build. Keep ten minutes for questions.'],
  ['scoping', 'Agree on what is in, and write down what is out.'],
  ['sign-off', 'The last look before it goes out.'],
  ['wrap-up', 'Hand over the files, and ask for a reference.'],
];
export const FAR_ROOMS = ['Annex 1', 'Annex 2', 'Mezzanine', 'Top floor', 'Their premises'];
export const PASTIMES = ['Kayak hire', 'Choir', 'Allotment', 'Matinee', 'Flea fair', 'Sourdough lesson'];
