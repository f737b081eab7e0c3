// Several lambdas as one visitor, for std::visit.
#pragma once

namespace steading {

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace steading
