#include "common/model/json_node.h"
#include "common/model/strings.h"
#include "dice/model/notation/parser.h"
#include "dice/view/tray_document.h"

#include <QJsonArray>

// TrayDocument as JSON, and back. It is never stored, so it has no version.
namespace gamenight::dice {
namespace {

QJsonObject jsonOfRequest(const RollRequest &request)
{
    QJsonArray followUps;
    for (const FollowUp &next : request.followUps) {
        followUps << QJsonObject{{u"name"_s, next.name}, {u"text"_s, next.text}, {u"critical"_s, next.criticalText}};
    }
    QJsonObject json = jsonOfRoll(request.roll);
    json.insert("who"_L1, request.who);
    json.insert("critical_from"_L1, request.criticalFrom);
    json.insert("follow_ups"_L1, followUps);
    return json;
}

/// Without its reasons, which are sentences of the other language.
RollRequest requestFromJson(const JsonNode &node)
{
    RollRequest request{rollFromJson(node), node["who"].text()};
    request.criticalFrom = node["critical_from"].integer(0, edgeSides);
    for (const JsonNode &next : node["follow_ups"].list()) {
        request.followUps.push_back({next["name"].text(), next["text"].text(), next["critical"].text()});
    }
    return request;
}

TrayResult resultFromJson(const JsonNode &node)
{
    TrayResult result{requestFromJson(node), {}, {}, {}};
    const QStringList draws = node["draws"].text().split(u' ');
    const Draw again = [&](quint64 bound) {
        return result.draws.emplace_back(draws.value(std::ssize(result.draws)).toULongLong() % bound);
    };
    Budget budget;
    result.roll = rollDice(parse(result.request.roll.text, result.request.roll.notation), again, budget);
    return result;
}

} // namespace

QJsonObject TrayDocument::state() const
{
    QJsonObject json{{u"hand"_s, jsonOfRequest(m_request)},
                     {u"lit"_s, static_cast<int>(m_lit)},
                     {u"rolled"_s, m_rolled},
                     {u"comparing"_s, m_comparing},
                     {u"rival"_s, m_rival.text()},
                     {u"reading"_s, static_cast<int>(m_reading)}};
    if (m_result) {
        QStringList draws;
        for (const quint64 draw : m_result->draws) {
            draws << QString::number(draw);
        }
        QJsonObject last = jsonOfRequest(m_result->request);
        last.insert("draws"_L1, draws.join(u' '));
        json.insert("result"_L1, last);
    }
    return json;
}

void TrayDocument::restore(const QJsonObject &state)
{
    const JsonNode node(state, tr("Dice tray"));
    m_result = node.has("result") ? std::optional(resultFromJson(node["result"])) : std::nullopt;
    m_reading = static_cast<Reading>(node["reading"].integer(0, static_cast<int>(Reading::AtMost)));
    m_comparing = node["comparing"].flag();
    hold(requestFromJson(node["hand"]),
         static_cast<Edge>(node["lit"].integer(0, static_cast<int>(Edge::Disadvantage))));
    m_rolled = m_result && node["rolled"].flag();
    if (m_result) {
        emit rolled();
    }
    setRival(node["rival"].text());
}

} // namespace gamenight::dice
