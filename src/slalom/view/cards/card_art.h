#pragma once

#include "slalom/model/medals.h"

#include <QWidget>

// The small drawn parts of the cards. Each has its meaning as its accessible name.
namespace gamenight::slalom {

/// A patch of snow over the whole widget, on which skiers show in the dark theme too.
void paintSnowPatch(QPainter &painter, const QRect &rect);

/// The two keys, each beside the skier that it turns; and the third, in a race.
class KeyPicture : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void showKeys(bool tucks, int jacket);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// The arrow points down, and is turned by the angle.
    static void paintKey(QPainter &painter, const QRectF &cap, int angle);

    bool m_tucks = false;
    int m_jacket = 0;
};

/// Medals in a row, each with a word beside or under it.
class MedalRow : public QWidget
{
    Q_OBJECT

public:
    struct Entry
    {
        Medal medal = Medal::None;
        QString text;
        bool marked = false;
    };

    MedalRow(Qt::Orientation textPlace, QWidget *parent);

    void showEntries(std::vector<Entry> entries);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Qt::Orientation m_textPlace;
    std::vector<Entry> m_entries;
};

} // namespace gamenight::slalom
