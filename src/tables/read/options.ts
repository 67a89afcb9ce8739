import * as z from 'zod';

/** What a user can say about a file that the file does not settle. */
export const readOptions = z.strictObject({
  separator: z
    .string()
    .regex(/^(?:tab|\\t|[\t !#-/:-@[-`{-~])$/, 'Give one punctuation mark, a space or "tab".')
    .optional()
    .describe('the character between values, or "tab" (default: comma, semicolon, tab or pipe)'),
  encoding: z
    .string()
    .optional()
    .describe('the text encoding, such as windows-1252 or utf-16 (default: utf-8)'),
  sheet: z.string().optional().describe('the name of the Excel sheet to read'),
  headerRow: z.coerce
    .number()
    .int()
    .min(1)
    .optional()
    .describe('the line or sheet row that holds the column names, counted from 1'),
  decimalSeparator: z
    .enum(['.', ','])
    .optional()
    .describe('the decimal mark, "." or ",", which settles numbers such as 1,234'),
  missingValues: z
    .array(z.string())
    .optional()
    .describe('your own words for a missing value, in every column'),
  totalsRows: z
    .enum(['keep', 'drop'])
    .optional()
    .describe('whether to keep or drop rows that are labelled "Total" or the like'),
});

export type ReadOptions = z.output<typeof readOptions>;
