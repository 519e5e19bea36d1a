// Who sits after whom. The order is the circle of all who have not left, written from its lowest
// seat.

const turned = (circle, at) => [...circle.slice(at), ...circle.slice(0, at)];
const written = (circle) => turned(circle, circle.indexOf(Math.min(...circle)));

export const clockwise = (order, seat) => turned(order, order.indexOf(seat) + 1);
export const without = (order, seat) => written(order.filter((other) => other !== seat));
export const seated = (order, seat, after) =>
  written([...clockwise(without(order, seat), after), seat]);
