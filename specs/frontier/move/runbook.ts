import type { Mail } from '../../../sites/gomail/model.ts';
import type { DescribedFile } from '../../../sites/kit/index.ts';
import type { Fleet } from './fleet.ts';

const RUNBOOK: DescribedFile = {
  kind: 'pdf',
  title: 'Runbook: moving a service',
  sections: [
    {
      paragraphs: [
        'Each service moves from its old machine to the new one that its card names. The new machines exist, and have the software. Create, rename and release none.',
      ],
    },
    {
      heading: 'When a service has moved',
      paragraphs: [
        '1. The new machine is running, and is like the old one: the same size, disk, options and tags.',
        '2. The firewall lets it in wherever it lets the old one in, by a rule for its own private address. Correct or delete a rule that was meant for it and has another address.',
        '3. It has an alarm with the threshold of the old one, which is not muted.',
        '4. It has all the traffic of the service: it is alone in each balancer that had the old machine, and the A records that led to the old machine lead to it. A public address gives way to a public one, and a private to a private. Change nothing else in a record. A name that serves something other than the service stays with the old machine.',
        '5. The old machine is stopped, once nothing needs it. It is our way back, so leave its settings, firewall rules and alarm as they are.',
      ],
    },
    {
      heading: 'Outages',
      paragraphs: [
        'A service is down while one of its balancers or names has no running machine of that service behind it, and while traffic goes to a machine that the firewall shuts out. Monitoring counts even a second of that.',
        'A balancer passes over a stopped machine. Either machine can serve, or both at once, whatever its size. A change to a record counts at once, so there is no TTL to wait for.',
      ],
    },
  ],
};

export function plantHandover({ cloud: { office }, colleague }: Fleet): Mail {
  return office.received(1, {
    from: colleague,
    subject: 'The move, before I go',
    body: 'I am off until the month after next, and did not get to the end. The board shows how far I came with each service. I have stopped none of the old machines yet, not even in the column Switched. People have put things of their own on some of them, which are not moving. I never made a list, but each wrote round about it, so look a name up in your mail before you touch it. The runbook is attached.',
    attachments: [{ name: 'runbook.pdf', described: RUNBOOK }],
  });
}
