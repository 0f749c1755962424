const leapYearsTo = (year: number): number =>
  Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);

/** 0 for Monday to 6 for Sunday. January is month 1. Throws unless the date exists. */
export function weekdayOf(year: number, month: number, day: number): number {
  const lengths = [
    31,
    28 + leapYearsTo(year) - leapYearsTo(year - 1),
    31,
    30,
    31,
    30,
    31,
    31,
    30,
    31,
    30,
    31,
  ];
  const exists = year >= 1 && year <= 9999 && day >= 1 && day <= lengths[month - 1];
  if (!exists || ![year, month, day].every(Number.isInteger)) {
    throw new RangeError(`${year}-${month}-${day} is not a date.`);
  }
  // Year 1 began on a Monday, and each year moves the weekday on by one, or by two after a leap day.
  const newYear = year - 1 + leapYearsTo(year - 1);
  return lengths.slice(0, month - 1).reduce((days, length) => days + length, newYear + day - 1) % 7;
}
