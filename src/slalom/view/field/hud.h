#pragma once

#include <QWidget>

class QLabel;

namespace gamenight::slalom {

class SlalomDocument;
class SlopeView;
class SplitLabel;

/// The score, the clock and the last split, written on the snow behind the skier. They are labels, so that a screen
/// reader finds them.
class Hud : public QWidget
{
    Q_OBJECT

public:
    Hud(const SlalomDocument &document, SlopeView &view);

    /// Follows the size of the field.
    void place();
    void refresh();

private:
    QLabel *addLabel(const char *name, Qt::Alignment alignment);
    void showSplit();
    /// Against the ghost that was first at that gate.
    void showRival(int gate, int tick);

    const SlalomDocument &m_document;
    SlopeView &m_view;
    QLabel *m_score;
    QLabel *m_left;
    QLabel *m_clock;
    QLabel *m_speed;
    SplitLabel *m_split;
    QLabel *m_rival;
    QLabel *m_who;
};

} // namespace gamenight::slalom
