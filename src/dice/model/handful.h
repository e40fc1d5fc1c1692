#pragma once

#include "dice/model/expression.h"

#include <QStringList>

namespace gamenight::dice {

enum class Edge { None, Advantage, Disadvantage };

/// An expression as the tray's buttons see it: terms added together, and a modifier. Terms that the buttons could not
/// have made are carried along as they were written.
class Handful
{
public:
    /// A text that is mistaken counts as empty, and so does Troll that holds a comment or may give a pool.
    Handful(const QString &text, Notation notation);

    void addDie(int sides);

    [[nodiscard]] bool hasD20() const { return findD20().has_value(); }
    /// Of the first d20, which is added if an edge needs one.
    [[nodiscard]] Edge edge() const;
    void setEdge(Edge edge);
    /// On top of the edge that its d20 has, if it has one: the two kinds cancel out.
    void addEdge(Edge edge);

    [[nodiscard]] qint64 modifier() const { return m_modifier; }
    void setModifier(qint64 modifier) { m_modifier = modifier; }

    [[nodiscard]] QString text() const;

private:
    [[nodiscard]] QString diceTerm(qint64 count, int sides) const;
    [[nodiscard]] QString edgeTerm(Edge edge) const;
    /// The index of the first d20, and its edge.
    [[nodiscard]] std::optional<std::pair<qsizetype, Edge>> findD20() const;

    Notation m_notation;
    /// Each starts with its sign.
    QStringList m_terms;
    qint64 m_modifier = 0;
};

} // namespace gamenight::dice
