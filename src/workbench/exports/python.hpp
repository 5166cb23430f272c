#pragma once

// The parts that an exported script is put together from. Each reads the settings that numpy_script.cpp
// writes above it, and `Phi` and `y`.
namespace linlab::python {

inline constexpr const char* random_numbers = R"py(
def uniform():
    """SplitMix64, so that the draws are the playground's."""
    global seed
    z = seed = (seed + 0x9E3779B97F4A7C15) % 2**64
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
    return ((z ^ z >> 31) >> 11) / 2**53
)py";

inline constexpr const char* conditioning = R"py(
# Centred and scaled features give the same model, and keep more digits.
# Where the weights are not unique, scaling would change which are the smallest.
centre = Phi.mean(axis=0) * is_weight * bias
scale = np.abs(Phi - centre).max(axis=0) if unique else np.ones(n)
scale[scale == 0] = 1
Z = (Phi - centre) / scale
ridge = penalty * is_weight / scale**2
rcond = 1e-16 if unique else 1e-12

def unscaled(z):
    theta = z / scale
    theta[-1] -= centre @ theta
    return theta
)py";

inline constexpr const char* closed_form = R"py(
# The solution of the normal equations, without forming them. The extra rows are the penalty.
rows = np.vstack([Z, np.diag(np.sqrt(m * ridge))])
theta = unscaled(np.linalg.lstsq(rows, np.append(y, np.zeros(n)), rcond=rcond)[0])
)py";

inline constexpr const char* squares_descent = R"py(
theta = np.zeros(n)
for _ in range(steps):
    gradient = 2 * Phi.T @ (Phi @ theta - y) / m
    theta -= step_size * (gradient + 2 * penalty * is_weight * theta)
)py";

inline constexpr const char* stochastic_descent = R"py(
theta = np.zeros(n)
for _ in range(steps):
    i = int(uniform() * m)
    gradient = 2 * Phi[i] * (Phi[i] @ theta - y[i])
    theta -= step_size * (gradient + 2 * penalty * is_weight * theta)
)py";

inline constexpr const char* squares_results = R"py(
print("theta =", theta.tolist())
print("mse =", np.mean((Phi @ theta - y) ** 2))
)py";

inline constexpr const char* newton = R"py(
def loss(z):
    return np.logaddexp(0, -y * (Z @ z)).mean() + ridge @ z**2

# Newton's method. A step that raises the loss is halved.
z = np.zeros(n)
for _ in range(steps):
    wrong = np.exp(-np.logaddexp(0, y * (Z @ z)))  # The probability of the other label.
    gradient = -Z.T @ (y * wrong) / m + 2 * ridge * z
    hessian = (Z.T * wrong * (1 - wrong)) @ Z / m + 2 * np.diag(ridge)
    step = np.linalg.lstsq(hessian, gradient, rcond=rcond)[0]
    while loss(z - step) > loss(z) * (1 + 1e-13):
        step /= 2
    z -= step
theta = unscaled(z)
)py";

inline constexpr const char* logistic_descent = R"py(
theta = np.zeros(n)
for _ in range(steps):
    wrong = np.exp(-np.logaddexp(0, y * (Phi @ theta)))  # The probability of the other label.
    gradient = -Phi.T @ (y * wrong) / m
    theta -= step_size * (gradient + 2 * penalty * is_weight * theta)
)py";

inline constexpr const char* logistic_results = R"py(
print("theta =", theta.tolist())
print("logLikelihood =", -np.logaddexp(0, -y * (Phi @ theta)).sum())
)py";

inline constexpr const char* ordered_dot = R"py(
def dot(a, b):
    """Sums from left to right, as the playground does: another order could round a tie away."""
    return np.cumsum(a * b, axis=-1)[..., -1]
)py";

inline constexpr const char* binary_map = R"py(
A = y[:, None] * Phi  # We want theta . a > 0 for each row a.
rivals = 1

def check(theta):
    """Each theta . a, and whether it belongs to a wrong prediction. A score of 0 predicts +1."""
    values = dot(A, theta)
    return values, (values < 0) | ((values == 0) & (y < 0))
)py";

inline constexpr const char* multiclass_map = R"py(
def joint(x, label):
    return np.kron(np.eye(labels)[label], x)

def scores(theta):
    return dot(Phi[:, None], theta.reshape(labels, n))
)py";

inline constexpr const char* ordinal_map = R"py(
def joint(x, label):
    return np.append((label + 1) * x[is_weight], np.eye(labels)[label] if bias else [])

def scores(theta):
    projection = dot(Phi, theta[:n] * is_weight)
    return np.outer(projection, np.arange(1, labels + 1)) + (theta[-labels:] if bias else 0)
)py";

inline constexpr const char* sequence_map = R"py(
words = np.array(list(np.ndindex((letters,) * length)))  # Each label's letters.

def pictures(x):
    """A row of pixels for each place in the word, then the constant."""
    pixels = x[is_weight].reshape(length, -1)
    return np.column_stack([pixels, np.ones(length)]) if bias else pixels

def joint(x, label):
    word = np.eye(letters)[words[label]]
    return np.append((word[:, :, None] * pictures(x)[:, None]).sum(axis=0), word[:-1].T @ word[1:])

places = np.array([pictures(x) for x in Phi])

def scores(theta):
    alone = dot(places[:, :, None], theta[: -(letters**2)].reshape(letters, -1))
    pairs = theta[-(letters**2) :].reshape(letters, letters)
    total = alone[:, 0, words[:, 0]]
    for k in range(1, length):
        total = total + pairs[words[:, k - 1], words[:, k]] + alone[:, k, words[:, k]]
    return total
)py";

inline constexpr const char* differences = R"py(
# We want theta . a > 0 for each example and each rival label.
row, rival = np.nonzero(y[:, None] != np.arange(labels))
A = np.array([joint(Phi[i], y[i]) - joint(Phi[i], k) for i, k in zip(row, rival)])
rivals = labels - 1

def check(theta):
    """Each theta . a, and whether it belongs to a wrong prediction. Ties go to the first label."""
    s = scores(theta)
    return s[row, y[row]] - s[row, rival], rival == s.argmax(axis=1)[row]
)py";

inline constexpr const char* in_turn = R"py(
position = 0

def choose(mistakes, values):
    """The next one in turn."""
    global position
    u = mistakes[np.argmax(mistakes >= position)]
    position = u + 1 if rule == "inequality" else (u // rivals + 1) * rivals
    return u
)py";

inline constexpr const char* first_violated = R"py(
def choose(mistakes, values):
    return mistakes[0]
)py";

inline constexpr const char* at_random = R"py(
def choose(mistakes, values):
    """One at random: by drawing while they are common, and else by a pass over them."""
    for _ in range(32):
        drawn = mistakes // rivals == int(uniform() * m)
        if rivals > 1 and rule == "inequality":
            drawn &= mistakes % rivals == int(uniform() * rivals)
        if drawn.any():
            return mistakes[drawn][0]
    return [u for k, u in enumerate(mistakes, 1) if uniform() * k < 1][-1]
)py";

inline constexpr const char* worst_first = R"py(
def choose(mistakes, values):
    return mistakes[values[mistakes].argmin()]
)py";

inline constexpr const char* as_picked = R"py(
def choose(mistakes, values):
    """The worst one of the row that was picked."""
    mistakes = mistakes[mistakes // rivals == picks.pop(0)]
    return mistakes[values[mistakes].argmin()]
)py";

inline constexpr const char* perceptron = R"py(
theta = np.zeros(A.shape[1])
for steps in range(max_steps + 1):
    values, wrong = check(theta)
    mistakes = np.flatnonzero(values <= 0 if rule == "inequality" else wrong)
    if len(mistakes) == 0 or steps == max_steps:
        break
    theta += A[choose(mistakes, values)]

print("theta =", theta.tolist())
print("steps =", steps)
print("trainingErrors =", wrong.sum())

def nearest_point(A):
    """The point of the rows' convex hull that is nearest to 0: Lawson and Hanson's method."""
    E = np.vstack([A.T, np.ones(len(A))])
    e = np.eye(len(E))[-1]
    u = np.zeros(len(A))
    for _ in range(100 * len(E)):
        gain = np.where(u > 0, 0, (e - E @ u) @ E)
        if gain.max() < 1e-15:
            break
        active = np.append(np.flatnonzero(u), gain.argmax())
        while (v := np.linalg.lstsq(E[:, active], e, rcond=None)[0]).min() < 0:
            room = u[active] / np.maximum(u[active] - v, 1e-300) + 2 * (v >= 0)
            u[active] += room.min() * (v - u[active])
            u[active[room.argmin()]] = 0
            active = np.delete(active, room.argmin())
        u[active] = v
    return u @ A / u.sum()

# Novikoff's bound. The margin gamma is the distance from 0 to the hull.
R = np.linalg.norm(A, axis=1).max()
gamma = R * np.linalg.norm(nearest_point(A / R)) if R > 0 else 0
print("R =", R)
if gamma > 1e-6 * R:
    print("gamma =", gamma)
    print("bound =", (R / gamma) ** 2)
else:
    print("No bound: the classes are not separable, or gamma is below a millionth of R.")
)py";

}  // namespace linlab::python
