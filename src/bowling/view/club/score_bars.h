#pragma once

#include <QWidget>

namespace gamenight::bowling {

/// A few games under a caption: a bar for each, from zero, below its score.
class ScoreBars : public QWidget
{
public:
    static constexpr int mostScores = 9;

    explicit ScoreBars(QWidget *parent);

    /// The bar at this index is in the accent.
    void setScores(const QString &caption, const QList<int> &scores, qsizetype marked);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_caption;
    QList<int> m_scores;
    qsizetype m_marked = 0;
};

} // namespace gamenight::bowling
