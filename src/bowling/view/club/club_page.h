#pragma once

#include "common/view/tab.h"

#include <functional>

namespace gamenight::bowling {

class ClubDocument;

/// A page that lists part of the club. It reads again when the club changes or, if it is hidden then, when next shown.
class ClubPage : public Tab
{
    Q_OBJECT

public:
    [[nodiscard]] QUndoStack *undoStack() const override;

protected:
    ClubPage(ClubDocument &club, QWidget *parent);

    [[nodiscard]] ClubDocument &club() const { return m_club; }
    /// An action of this page, by its object name.
    QAction *newAction(const char *name, const QString &text, const std::function<void()> &act);
    virtual void reload() = 0;
    void showEvent(QShowEvent *event) override;

private:
    void noteChange();

    ClubDocument &m_club;
    bool m_outOfDate = true;
};

} // namespace gamenight::bowling
