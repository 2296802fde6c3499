import * as z from 'zod/mini';
import { normaliseTypedDomain } from '@/domain/domain-lists/normalise';
import { domainReason } from './domain-reason';

/** A typed site or link, as its list entry. This pulls in the public suffix list, so load it on demand. */
export const zDomainForm = z.object({
  domain: z.pipe(
    z.string(),
    z.transform((input, { issues }) => {
      const { entry, refusal } = normaliseTypedDomain(input);
      if (refusal) issues.push({ code: 'custom', input, message: domainReason(refusal) });
      return entry ?? input;
    }),
  ),
});
