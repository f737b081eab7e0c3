// Asking for reports by their type, and finding them in a frame. Nothing here names any one report.
#pragma once

#include "game/protocol/report_maker.h"

#include <algorithm>
#include <memory>
#include <typeindex>
#include <utility>
#include <vector>

namespace steading::protocol {

/// One type of report, with its parameters if it has any. It is cheap to copy.
class Subscription {
public:
    template <class Report>
    [[nodiscard]] static Subscription to()
    {
        return {typeid(Report), nullptr, [](const void*, const void*) { return true; },
                [](const void*) { return untyped(Report::maker()); }};
    }

    template <class Report>
    [[nodiscard]] static Subscription to(typename Report::Parameters parameters)
    {
        using Parameters = typename Report::Parameters;
        return {typeid(Report), std::make_shared<const Parameters>(std::move(parameters)),
                [](const void* a, const void* b) {
                    return *static_cast<const Parameters*>(a) == *static_cast<const Parameters*>(b);
                },
                [](const void* own) { return untyped(Report::maker(*static_cast<const Parameters*>(own))); }};
    }

    [[nodiscard]] std::type_index reportType() const { return m_reportType; }
    [[nodiscard]] ReportMaker<void> newMaker() const { return m_newMaker(m_parameters.get()); }

    bool operator==(const Subscription& other) const
    {
        return m_reportType == other.m_reportType && m_equal(m_parameters.get(), other.m_parameters.get());
    }

private:
    using Equal = bool (*)(const void*, const void*);
    using NewMaker = ReportMaker<void> (*)(const void*);

    Subscription(std::type_index reportType, std::shared_ptr<const void> parameters, Equal equal, NewMaker maker)
        : m_reportType(reportType), m_parameters(std::move(parameters)), m_equal(equal), m_newMaker(maker)
    {
    }

    template <class Report>
    static ReportMaker<void> untyped(ReportMaker<Report> maker)
    {
        return {maker.pace, std::move(maker.make)};
    }

    std::type_index m_reportType;
    std::shared_ptr<const void> m_parameters;
    Equal m_equal;
    NewMaker m_newMaker;
};

/// Holds each subscription once, so that docks which want the same report share it.
class Subscriptions {
public:
    template <class Report>
    Subscriptions& add()
    {
        return add(Subscription::to<Report>());
    }

    template <class Report>
    Subscriptions& add(typename Report::Parameters parameters)
    {
        return add(Subscription::to<Report>(std::move(parameters)));
    }

    [[nodiscard]] auto begin() const { return m_all.begin(); }
    [[nodiscard]] auto end() const { return m_all.end(); }
    bool operator==(const Subscriptions&) const = default;

private:
    Subscriptions& add(Subscription subscription)
    {
        if (std::ranges::find(m_all, subscription) == m_all.end())
            m_all.push_back(std::move(subscription));
        return *this;
    }

    std::vector<Subscription> m_all;
};

/// Says which reports frames should carry from now on, in place of those before.
struct Subscribe {
    Subscriptions reports;
};

/// The reports in a frame. One is null until the game has heard of its subscription, and has finished any seek.
class Reports {
public:
    /// Whatever its parameters. When they change, this finds the old report until the new one comes.
    template <class Report>
    [[nodiscard]] std::shared_ptr<const Report> find() const
    {
        return firstWhere<Report>([](const Subscription& one) { return one.reportType() == typeid(Report); });
    }

    template <class Report>
    [[nodiscard]] std::shared_ptr<const Report> find(typename Report::Parameters parameters) const
    {
        const Subscription wanted = Subscription::to<Report>(std::move(parameters));
        return firstWhere<Report>([&wanted](const Subscription& one) { return one == wanted; });
    }

    /// The report must be of the subscription's type.
    void add(Subscription subscription, std::shared_ptr<const void> report)
    {
        m_all.emplace_back(std::move(subscription), std::move(report));
    }

    [[nodiscard]] bool empty() const { return m_all.empty(); }

private:
    template <class Report, class Test>
    [[nodiscard]] std::shared_ptr<const Report> firstWhere(const Test& test) const
    {
        for (const auto& [subscription, report] : m_all)
            if (test(subscription))
                return std::static_pointer_cast<const Report>(report);
        return nullptr;
    }

    std::vector<std::pair<Subscription, std::shared_ptr<const void>>> m_all;
};

} // namespace steading::protocol
