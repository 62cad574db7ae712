import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { formatCents } from '../../kit/common/money.ts';
import { Refusal } from '../../kit/ui/Form.tsx';
import { useResource } from '../../kit/ui/hooks.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import type { Menu, Profile } from '../pages.ts';
import { Picture } from './Picture.tsx';
import { Facts, FavouriteButton, Missing } from './parts.tsx';
import { DayPicker, FreeTimes, PartyPicker } from './pickers.tsx';
import { queryOf, useQuery } from './query.ts';
import { ReviewsTab } from './ReviewsTab.tsx';
import { JoinWaitlist } from './Waitlist.tsx';

const TABS = { overview: 'Overview', menu: 'Menu', reviews: 'Reviews' };

export function RestaurantPage({ id }: { id: string }): ReactNode {
  const { data: restaurant, error, reload } = useResource<Profile>(`restaurants/${id}`);
  const { values, sitting, update } = useQuery();
  const [, navigate] = useLocation();
  useTitle(restaurant && `${restaurant.name} | Tablenook`);
  if (!restaurant) return <Missing message={error} />;

  const tab = Object.keys(TABS).find((name) => name === values.tab) ?? 'overview';
  return (
    <div className="page split">
      <div>
        <header className="marquee">
          <Picture of={restaurant} />
          <div>
            <h1>{restaurant.name}</h1>
            <Facts restaurant={restaurant} />
            <p className="standfirst">{restaurant.description}</p>
          </div>
          <FavouriteButton restaurant={restaurant} />
        </header>
        <div className="tabs" role="tablist">
          {Object.entries(TABS).map(([name, label]) => (
            <button
              key={name}
              type="button"
              role="tab"
              aria-selected={name === tab}
              onClick={() => update({ tab: name })}
            >
              {label}
            </button>
          ))}
        </div>
        {tab === 'overview' && <Overview restaurant={restaurant} />}
        {tab === 'menu' && <MenuTab id={id} />}
        {tab === 'reviews' && <ReviewsTab id={id} onChange={reload} />}
      </div>
      <aside className="panel">
        <h2>Reserve a table</h2>
        <div className="pair">
          <DayPicker value={sitting.day} onChange={(day) => update({ day })} />
          <PartyPicker value={sitting.party} onChange={(party) => update({ party })} />
        </div>
        <FreeTimes
          restaurantId={id}
          day={sitting.day}
          party={sitting.party}
          onChoose={(time) => navigate(`/r/${id}/book?${queryOf({ ...sitting, time })}`)}
          onDay={(day) => update({ day })}
        />
        <JoinWaitlist restaurant={restaurant} sitting={sitting} />
      </aside>
    </div>
  );
}

function Overview({ restaurant }: { restaurant: Profile }): ReactNode {
  const { address, phone, dressCode, parking, features, hours } = restaurant;
  const details = {
    Address: address,
    Phone: phone,
    'Dress code': dressCode,
    Parking: parking,
    ...(features.length > 0 && { Features: features.join(', ') }),
  };
  return (
    <div className="overview">
      <section>
        <h2>Good to know</h2>
        <dl>
          {Object.entries(details).map(([term, text]) => (
            <div key={term}>
              <dt className="kicker">{term}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
      </section>
      <section>
        <h2>Hours</h2>
        <table>
          <tbody>
            {hours.map(({ weekday, spans }) => (
              <tr key={weekday}>
                <th scope="row">{weekday}</th>
                <td>{spans.join(', ') || 'Closed'}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <p className="quiet">The last table is seated an hour before closing.</p>
      </section>
    </div>
  );
}

function MenuTab({ id }: { id: string }): ReactNode {
  const { values, update } = useQuery();
  const { data: menu, error } = useResource<Menu>(`restaurants/${id}/menu?${queryOf({ meal: values.meal ?? '' })}`);
  if (!menu) return <Refusal error={error} />;
  return (
    <section className="menu">
      <header className="spread">
        <h2>{menu.meal} menu</h2>
        {menu.meals
          .filter((meal) => meal !== menu.meal)
          .map((meal) => (
            <button key={meal} type="button" onClick={() => update({ meal })}>
              See the {meal.toLowerCase()} menu
            </button>
          ))}
      </header>
      {menu.courses.map(({ title, dishes }) => (
        <div key={title}>
          <h3 className="kicker">{title}</h3>
          <ul>
            {dishes.map(({ name, note, cents }) => (
              <li key={name}>
                <strong>{name}</strong>
                <data value={cents / 100}>{formatCents(cents)}</data>
                <em>{note}</em>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
