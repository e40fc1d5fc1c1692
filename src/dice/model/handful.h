#pragma once

#include "dice/model/expression.h"

#include <QStringList>

namespace gamenight::dice {

/// An expression as the tray's buttons see it: terms added together, and a modifier. Terms that the buttons could not
/// have made are carried along as they were written.
class Handful
{
public:
    /// A text that is mistaken counts as empty, and so does Troll that holds a comment or may give a pool.
    Handful(const QString &text, Notation notation);

    void addDie(int sides);

    [[nodiscard]] bool hasD20() const;
    /// Of the first d20, which is added if an edge needs one.
    [[nodiscard]] Edge edge() const;
    void setEdge(Edge edge);
    /// On top of the edge that its d20 has, if it has one: the two kinds cancel out.
    void addEdge(Edge edge);

    [[nodiscard]] qint64 modifier() const { return m_modifier; }
    void setModifier(qint64 modifier) { m_modifier = modifier; }

    [[nodiscard]] QString text() const;

private:
    struct D20
    {
        qsizetype index = 0;
        Edge edge = Edge::None;
        /// Its re-rolls and limits: "ro1min10".
        QString options;
    };

    [[nodiscard]] QString diceTerm(qint64 count, int sides) const;
    [[nodiscard]] QString edgeTerm(Edge edge, const QString &options) const;
    [[nodiscard]] std::optional<D20> findD20() const;
    void readTerms(QString text, const Node &root);

    Notation m_notation;
    /// Each starts with its sign.
    QStringList m_terms;
    qint64 m_modifier = 0;
    /// What stands around the terms: "6x", ">=15", " # attack".
    QString m_repeat;
    QString m_comparison;
    QString m_remark;
};

} // namespace gamenight::dice
