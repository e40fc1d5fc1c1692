#pragma once

#include "character/view/character_document.h"

#include <QFrame>

namespace gamenight::character {

/// A piece of the sheet that follows the document: at once while it is on show, else when it next appears.
class SheetPart : public QFrame
{
    Q_OBJECT

public:
    explicit SheetPart(CharacterDocument &document, QWidget *parent = nullptr);

    /// Fills the parts in `root` before it is first laid out, which would otherwise be done twice: empty, then full.
    static void fill(QWidget *root);

protected:
    virtual void refresh() = 0;

    [[nodiscard]] CharacterDocument &document() const { return m_document; }
    [[nodiscard]] const Character &character() const { return m_document.character(); }
    [[nodiscard]] const Sheet &sheet() const { return m_document.sheet(); }
    /// Whether there is more to the character than a name and six scores.
    [[nodiscard]] bool hasGrown() const;

    void showEvent(QShowEvent *event) override;

private:
    void catchUp();

    CharacterDocument &m_document;
    bool m_stale = true;
};

} // namespace gamenight::character
