#pragma once

#include <QWidget>

class QKeyEvent;
class QLabel;
class QLineEdit;

namespace gamenight::slalom {

class SlalomDocument;

/// Signs a high score. The keys stay with the game until Enter or a click asks for the box.
class NameBox : public QWidget
{
    Q_OBJECT

public:
    NameBox(SlalomDocument &document, QWidget &field, QWidget *parent);
    ~NameBox() override;

    void refresh();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    // Both are true if they used the key.
    bool fieldKey(const QKeyEvent &event);
    bool nameKey(const QKeyEvent &event);
    void showHint();

    SlalomDocument &m_document;
    QWidget &m_field;
    QLineEdit *m_edit;
    QLabel *m_hint;
};

} // namespace gamenight::slalom
