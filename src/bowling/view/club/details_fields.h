#pragma once

#include "bowling/model/game_details.h"

#include <QCoreApplication>

class QFormLayout;
class QLineEdit;

namespace gamenight::bowling {

class ClubDocument;

/// A game's ball, centre, oil pattern and note, with those already in the club suggested.
class DetailsFields
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::bowling::DetailsFields)

public:
    /// Adds its rows to the form, hidden, with the Tab key coming to them after this widget.
    DetailsFields(QFormLayout &form, QWidget *after);

    void show(ClubDocument &club);
    [[nodiscard]] bool isShown() const;
    void setFocus();
    void setDetails(const GameDetails &details);
    /// Sets only the fields in which nothing was typed.
    void offer(const GameDetails &details);
    /// The ball and the note are one bowler's; the centre and the pattern hold for the night.
    void clearForNextBowler();
    [[nodiscard]] GameDetails details() const;

private:
    QLineEdit *addField(const QString &name, const QString &label);

    QFormLayout &m_form;
    QLineEdit *m_ball;
    QLineEdit *m_centre;
    QLineEdit *m_pattern;
    QLineEdit *m_note;
};

} // namespace gamenight::bowling
