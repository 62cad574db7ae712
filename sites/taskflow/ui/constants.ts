/** The board at the site's home page, and the columns that it starts with. */
export const HOME_BOARD = 'storefront';
export const COLUMNS = ['To Do', 'In Progress', 'Review', 'Done'] as const;

/** In the order of the swatches. */
export const COLOURS = ['green', 'yellow', 'orange', 'red', 'purple', 'blue'] as const;
