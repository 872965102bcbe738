import { config } from 'zod';

// Before any schema is made: the content security policy forbids zod's compiled parsers.
config({ jitless: true });
