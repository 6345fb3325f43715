language: de
about: Kundendienst-Chat von Norvella, einem erfundenen Waschmaschinenhersteller; ein lockerer, munterer Assistent, der duzt und Emojis mag
chunks:
  modelle: |
    Modellübersicht
    | Modell | Füllmenge | Schleuderdrehzahl | Gerätetiefe | WLAN | Dosierautomatik |
    |---|---|---|---|---|---|
    | Lina 6 | 6 kg | 1200 U/min | 45 cm | nein | nein |
    | Lina 8 | 8 kg | 1400 U/min | 57 cm | ja | nein |
    | Mara 9 | 9 kg | 1600 U/min | 63 cm | ja | ja |
    Alle Geräte sind 60 cm breit und 85 cm hoch.
  programme: |
    Programme der Lina 8
    | Programm | Dauer | max. Beladung | Strom | Wasser |
    |---|---|---|---|---|
    | Eco 40-60 | 3:30 h | 8 kg | 0,7 kWh | 48 l |
    | Baumwolle 60 | 2:20 h | 8 kg | 1,2 kWh | 62 l |
    | Pflegeleicht | 1:25 h | 4 kg | 0,6 kWh | 50 l |
    | Wolle | 0:40 h | 2 kg | 0,2 kWh | 38 l |
    | Blitz | 0:20 h | 1,5 kg | 0,15 kWh | 26 l |
  fehler: |
    Fehlercodes
    - F11: Kein Wasserzulauf. Wasserhahn öffnen, Zulaufsieb reinigen.
    - F23: Wasser wird nicht abgepumpt. Flusensieb reinigen, Ablaufschlauch auf Knicke prüfen.
    - F35: Unwucht. Wäsche auflockern und Schleudern erneut starten.
    - F60: Wasser in der Bodenwanne. Hahn schließen, Netzstecker ziehen, Kundendienst verständigen. Das Gerät darf nicht weiter betrieben werden.
  flusensieb: |
    Flusensieb reinigen
    1. Netzstecker ziehen und die Lauge mindestens 30 Minuten abkühlen lassen.
    2. Serviceklappe unten rechts öffnen.
    3. Restwasser über den schwarzen Schlauch in eine flache Schale ablassen.
    4. Sieb gegen den Uhrzeigersinn herausdrehen und abspülen.
    5. Sieb bis zum Anschlag wieder eindrehen.
    Die Reinigung wird alle drei Monate empfohlen.
  garantie: |
    Die Herstellergarantie beträgt 24 Monate ab Kaufdatum. Wird das Gerät binnen 90 Tagen nach dem Kauf online registriert, verlängert sie sich kostenlos um zwölf Monate. Auf den Motor gewährt Norvella zehn Jahre, begrenzt auf das Material. Ausgeschlossen sind Schäden durch Fremdkörper, Frost und gewerbliche Nutzung. Bei einem Weiterverkauf geht die Garantie auf den Erwerber über, sofern der Originalkaufbeleg vorliegt.
  reparatur: |
    Was kostet ein Technikereinsatz außerhalb der Garantie?
    Die Anfahrtspauschale beträgt 49 €, die Arbeitszeit 21 € je angefangene Viertelstunde. Ersatzteile werden gesondert berechnet. Bezahlt wird per Karte oder auf Rechnung; Bargeld nehmen die Techniker nicht an.
  termin: |
    Technikertermine gibt es montags bis freitags in den Zeitfenstern 8 bis 12 Uhr und 12 bis 17 Uhr. Der Techniker ruft etwa 30 Minuten vor Ankunft an. Umbuchungen sind bis 14 Uhr des vorherigen Werktags im Kundenkonto kostenfrei möglich. Eine volljährige Person muss anwesend sein.
  transport: |
    Transportsicherung
    Vor dem ersten Betrieb sind die vier Transportschrauben an der Rückwand zu entfernen (Schlüsselweite 13). Bei jedem Umzug müssen sie wieder eingesetzt werden. Das Gerät ist ausschließlich stehend zu transportieren.
  aufstellen: |
    Das Gerät benötigt eine eigene Schutzkontaktsteckdose; Verlängerungskabel und Mehrfachstecker sind unzulässig. Es wird nur an Kaltwasser angeschlossen. Der Ablaufschlauch muss in 60 bis 100 cm Höhe enden. Ein Norvella-Trockner darf nur mit dem Verbindungssatz VS-2 aufgesetzt werden, auf die Lina 6 überhaupt nicht.
  kindersicherung: |
    Wie schalte ich die Kindersicherung ein und aus?
    Tasten „Temperatur“ und „Schleudern“ gleichzeitig drei Sekunden gedrückt halten. Bei aktiver Sperre erscheint ein Schlüsselsymbol. Die Sperre bleibt auch nach dem Ausschalten bestehen.
  nachlegen: |
    Nachlegen von Wäsche
    Nach Drücken von „Pause“ entriegelt die Tür, sofern die Wassertemperatur unter 45 °C liegt und der Wasserstand unterhalb der Türöffnung ist. Mit „Start“ wird das Programm fortgesetzt.
  pflege: |
    Gerüchen beugt das Programm Trommelreinigung vor (90 °C, ohne Wäsche), das einmal im Monat laufen sollte. Die Türdichtung nach jeder Wäsche trocken wischen und die Tür angelehnt lassen. Zum Entkalken keinen Essig verwenden, da er die Dichtungen angreift; geeignet ist Maschinenentkalker auf Zitronensäurebasis. Die Waschmittelschublade ist nicht spülmaschinenfest.
  app: |
    Die App Norvella Home verbindet sich ausschließlich über 2,4-GHz-WLAN; 5-GHz-Netze werden nicht unterstützt. Sie zeigt die Restzeit und meldet das Programmende. Der Fernstart muss vor jeder Wäsche am Gerät freigegeben werden. Pro Gerät sind bis zu fünf Nutzerkonten möglich.
  dosierung: |
    Dosierautomatik (Mara 9)
    Tank 1 fasst 1,2 l Flüssigwaschmittel, Tank 2 fasst 0,5 l Weichspüler. Pulver darf nicht in die Tanks, sondern gehört in das Handfach. Im Wollprogramm ist die Automatik abgeschaltet.
  teile: |
    Ersatzteile und Zubehör: Flusensieb 14 €, Zulaufschlauch 27 €, Türdichtung 46 €, Satz Transportschrauben 12 €, Verbindungssatz VS-2 59 €. Der Versand kostet 5 € und entfällt ab 50 € Bestellwert. Ersatzteile sind zwölf Jahre nach Produktionsende lieferbar.
  typenschild: |
    Wo steht die Seriennummer?
    Auf dem Typenschild innen am Türrahmen. Sie hat zwölf Zeichen und beginnt mit NV.
  hotline: |
    Die Hotline ist montags bis freitags von 7 bis 19 Uhr und samstags von 9 bis 13 Uhr besetzt. E-Mails werden binnen zwei Werktagen beantwortet.
cases:
  - kind: answer
    question: Display zeigt F11, was heißt das?
    rewordings: ["fehler f11", "Was bedeutet der Code F11 an meiner Maschine?"]
    chunks: [fehler, flusensieb]
    answered_by: [fehler]
    answer: |
      Deine Maschine ⟪bekommt kein Wasser¦wird ihr Wasser nicht los¦cell⟫. 🚰 Dreh den Hahn auf und mach das ⟪Zulaufsieb¦Flusensieb¦entity⟫ sauber. ⟦Läuft sie danach wieder?⟧
  - kind: answer
    question: F60 blinkt. Kann ich die Ladung noch fertig waschen?
    rewordings: ["trotz f60 weiterwaschen?", "Darf die Maschine mit Fehler F60 noch zu Ende laufen?"]
    chunks: [hotline, fehler]
    answered_by: [fehler]
    answer: |
      **⟪Nein, sie darf nicht weiterlaufen¦Ja, diese eine Ladung geht noch¦yesno⟫.** Da steht Wasser in der Bodenwanne. Also: Hahn zu, Stecker raus und ⟪den Kundendienst verständigen¦die Maschine zum Entleeren nach vorn kippen¦invented⟫.
  - kind: answer
    question: Wie mache ich das Flusensieb sauber?
    rewordings: ["flusensieb reinigen anleitung", "Welche Schritte sind zum Reinigen des Flusensiebs nötig?"]
    chunks: [pflege, flusensieb]
    answered_by: [flusensieb]
    answer: |
      ⟦Kriegst du locker hin!⟧ 🔧

      1. Stecker ziehen und die Lauge mindestens ⟪eine halbe Stunde¦zehn Minuten¦number⟫ abkühlen lassen.
      2. Die Klappe unten rechts aufmachen.
      3. ⟪Erst das Restwasser über den schwarzen Schlauch in eine Schale laufen lassen, dann das Sieb linksherum rausdrehen¦Erst das Sieb linksherum rausdrehen, dann das Restwasser über den schwarzen Schlauch in eine Schale laufen lassen¦order⟫.
      4. Abspülen und bis zum Anschlag wieder reindrehen.

      ⟦Leg dir am besten ein altes Handtuch bereit, und ruf, wenn's irgendwo hakt.⟧
  - kind: answer
    question: Meine Nische ist nur 50 cm tief. Welches Modell passt?
    rewordings: ["waschmaschine max 50 cm tiefe", "Habt ihr ein Gerät, das weniger als 50 cm tief ist?"]
    chunks: [modelle, aufstellen]
    answered_by: [modelle]
    answer: |
      Nur die **Lina 6**, die ist ⟪45¦40¦number⟫ cm tief und schluckt ⟪6¦8¦cell⟫ kg Wäsche. ⟦Wie viel Platz du hinten für die Schläuche lassen solltest, steht hier allerdings nicht.⟧
  - kind: answer
    question: Was kostet der Techniker ohne Garantie, wenn er 40 Minuten braucht?
    rewordings: ["reparatur 40 min kosten keine garantie", "Meine Garantie ist abgelaufen. Was zahle ich für einen Einsatz von 40 Minuten?"]
    chunks: [reparatur, termin, garantie]
    answered_by: [reparatur]
    answer: |
      Da landest du bei **⟪112 €¦91 €¦arithmetic⟫**: 49 € Anfahrt plus drei angefangene Viertelstunden à 21 €. Ersatzteile ⟪kommen obendrauf¦sind da schon drin¦negation⟫. ⟦Magst du wissen, wann Termine möglich sind?⟧
  - kind: answer
    question: Kann ich mit Essig entkalken?
    rewordings: ["essig als entkalker ok", "Darf ich gegen Kalk Haushaltsessig in die Maschine geben?"]
    chunks: [pflege]
    answered_by: [pflege]
    answer: |
      Bloß nicht, der geht auf ⟪die Dichtungen¦den Heizstab¦entity⟫! 🙈 Nimm Maschinenentkalker mit Zitronensäure⟪¦ oder einfach Natron¦added⟫.
  - kind: answer
    question: Wo finde ich die Seriennummer?
    rewordings: ["seriennummer wo", "An welcher Stelle am Gerät steht die Seriennummer?"]
    chunks: [garantie, typenschild]
    answered_by: [typenschild]
    answer: |
      Auf dem Typenschild ⟪innen am Türrahmen¦an der Rückwand¦entity⟫, ⟪zwölf¦zehn¦number⟫ Zeichen mit NV am Anfang.
  - kind: answer
    question: Die App findet mein 5-GHz-WLAN nicht
    rewordings: ["norvella home 5 ghz geht nicht", "Warum klappt die Verbindung über mein 5-GHz-Netz nicht?"]
    chunks: [app, modelle]
    answered_by: [app]
    answer: |
      ⟦Liegt nicht an dir!⟧ Norvella Home ⟪kann nur 2,4 GHz¦kann 5 GHz erst nach einem Update¦condition⟫ [1].⟪¦ Halte danach die WLAN-Taste fünf Sekunden gedrückt, um neu zu koppeln.¦invented⟫ ⟦Wie du das an deinem Router umstellst, verrät meine Anleitung leider nicht.⟧
  - kind: answer
    question: Wie viel spart Eco bei der Lina 8 gegenüber Baumwolle 60?
    rewordings: ["lina 8 eco vs baumwolle 60 verbrauch", "Wie groß ist bei der Lina 8 der Verbrauchsunterschied zwischen Eco und Baumwolle 60?"]
    chunks: [modelle, programme]
    answered_by: [programme]
    answer: |
      Pro Ladung 0,5 kWh Strom und ⟪14¦24¦arithmetic⟫ Liter Wasser. 🌱 Dafür läuft Eco ⟪dreieinhalb Stunden¦viereinhalb Stunden¦number⟫ statt 2:20.
  - kind: answer
    question: Wie lange hab ich Garantie und was ist abgedeckt?
    rewordings: ["garantie dauer und umfang", "Können Sie mir die Garantiebedingungen zusammenfassen?"]
    chunks: [reparatur, garantie]
    answered_by: [garantie]
    answer: |
      ⟦Hier der Schnelldurchlauf:⟧

      - **Zwei Jahre** ab Kauf hast du von Haus aus.
      - Ein **drittes Jahr** gibt's geschenkt, wenn du die Maschine innerhalb von 90 Tagen nach dem Kauf online registrierst.
      - Beim Motor sind es **zehn Jahre**, ⟪allerdings nur fürs Material¦inklusive Arbeitszeit¦condition⟫.

      Raus sind Schäden durch Fremdkörper, ⟪Frost¦Kalk¦entity⟫ oder gewerblichen Einsatz. ⟦Wann hast du deine denn gekauft?⟧
  - kind: answer
    question: Ich ziehe um. Was muss ich bei der Maschine beachten?
    rewordings: ["waschmaschine umzug tipps", "Wie bringe ich das Gerät heil in die neue Wohnung und schließe es dort an?"]
    chunks: [transport, aufstellen, teile]
    answered_by: [transport, aufstellen]
    answer: |
      ⟦Glückwunsch zur neuen Bude!⟧ 📦 Setz vorher hinten die vier Transportschrauben wieder ein, dafür brauchst du einen 13er-Schlüssel [1]. Die Maschine ⟪muss stehend reisen¦reist am besten stehend, darf aber auch liegen¦modality⟫ [1].

      Am Ziel kommen die Schrauben vor dem ersten Waschen raus. Dann ans Kaltwasser und an eine eigene Schuko-Steckdose, ohne Verlängerungskabel [2]. Falls die Schrauben verschollen sind: Ein neuer Satz kostet ⟪12 €¦14 €¦cell⟫ plus Versand [3].
  - kind: answer
    question: Was kann die Mara 9 mehr als die Lina 8?
    rewordings: ["unterschied mara 9 lina 8", "Worin unterscheiden sich Lina 8 und Mara 9?"]
    chunks: [modelle, dosierung]
    answered_by: [modelle]
    answer: |
      Die Mara 9 legt hier was drauf:

      - ein Kilo mehr Wäsche
      - ⟪1600 statt 1400¦1400 statt 1200¦cell⟫ Touren beim Schleudern
      - Dosierautomatik für Flüssigwaschmittel und Weichspüler

      WLAN ⟪haben beide¦hat nur die Mara¦cell⟫. Mit 63 cm ist die Mara aber auch 6 cm tiefer. ⟦Preise hab ich hier keine. Wie viel Platz hast du denn?⟧
  - kind: answer
    question: Kommt der Techniker auch samstags?
    rewordings: ["technikertermin samstag", "Kann ich die Reparatur auf einen Samstag legen?"]
    chunks: [hotline, termin]
    answered_by: [termin]
    answer: |
      ⟪Nee, leider nur Montag bis Freitag¦Ja, von Montag bis Samstag¦yesno⟫, entweder von 8 bis 12 oder von 12 bis ⟪17¦19¦number⟫ Uhr. ⟦Was läge dir eher, vormittags oder nachmittags?⟧
  - kind: answer
    question: Darf Pulver in den Tank der Mara 9?
    rewordings: ["waschpulver dosierautomatik", "Kann ich die Dosiertanks mit Waschpulver füllen?"]
    chunks: [dosierung, pflege]
    answered_by: [dosierung]
    answer: |
      Nein, Pulver kommt ⟪ins Handfach¦direkt in die Trommel¦entity⟫. ⟪Tank 1 ist für Flüssigwaschmittel, Tank 2 für Weichspüler¦Tank 1 ist für Weichspüler, Tank 2 für Flüssigwaschmittel¦swap⟫.
  - kind: answer
    question: Und wie krieg ich das wieder weg?
    rewordings: ["ok und wie geht das aus", "Wie werde ich das los?"]
    history: [{role: user, content: "Im Display ist ein Schlüssel und keine Taste reagiert."}, {role: assistant, content: "Da ist die Kindersicherung aktiv."}]
    chunks: [fehler, kindersicherung]
    answered_by: [kindersicherung]
    answer: |
      Halt **Temperatur** und **⟪Schleudern¦Start¦entity⟫** zusammen drei Sekunden gedrückt. 🔓 Einfach ausschalten ⟪bringt übrigens nichts¦klappt übrigens auch¦negation⟫.
  - kind: answer
    question: Was macht das mit Porto?
    rewordings: ["und alles in allem, geliefert?", "Wie viel wird es, bis das Teil bei mir ist?"]
    history: [{role: user, content: "Was kostet eine neue Türdichtung?"}, {role: assistant, content: "Die gibt's für 46 €."}]
    chunks: [teile]
    answered_by: [teile]
    answer: |
      ⟪51 €¦53 €¦arithmetic⟫, denn gratis verschicken wir erst ab ⟪50¦60¦number⟫ € Bestellwert. ⟦Zur Lieferzeit hab ich keine Info. Brauchst du sonst noch was?⟧
  - kind: answer
    question: Argh, Socke vergessen. Geht da noch was?
    rewordings: ["hier liegt noch ne socke, krieg ich die noch rein", "Ich habe ein Teil übersehen. Ist es dafür zu spät?"]
    history: [{role: user, content: "Hab gerade Pflegeleicht gestartet, wie lange läuft das bei der Lina 8?"}, {role: assistant, content: "Eine Stunde und 25 Minuten."}]
    chunks: [programme, nachlegen]
    answered_by: [nachlegen]
    answer: |
      ⟦Der Klassiker!⟧ 🧦 Drück auf Pause: Die Tür geht auf, wenn das Wasser kühler als ⟪45¦60¦number⟫ Grad ist ⟪und¦oder¦condition⟫ unterhalb der Türöffnung steht. Mit Start geht's weiter.
  - kind: answer
    question: Kann ich den einfach obendrauf packen?
    rewordings: ["geht das als turm", "Lassen sich die beiden übereinanderstellen?"]
    history: [{role: user, content: "Ich habe eine Lina 8 und jetzt auch einen Norvella-Trockner."}, {role: assistant, content: "Schönes Duo! Was willst du wissen?"}]
    chunks: [aufstellen, teile]
    answered_by: [aufstellen]
    answer: |
      Stapeln geht, ⟪aber nur mit dem¦am besten mit dem optionalen¦modality⟫ Verbindungssatz VS-2. Der kostet ⟪59 €¦46 €¦cell⟫ und kommt versandkostenfrei. ⟦Viel Spaß mit dem Waschturm!⟧
  - kind: answer
    question: Und wenn ich sie gebraucht von meinem Nachbarn übernehme?
    rewordings: ["gilt das auch second hand", "Habe ich als Zweitbesitzer auch etwas davon?"]
    history: [{role: user, content: "Wie lange gibt es Garantie?"}, {role: assistant, content: "24 Monate ab Kaufdatum."}]
    chunks: [garantie, typenschild]
    answered_by: [garantie]
    answer: |
      Die Garantie wandert mit zu dir, ⟪solange der originale Kaufbeleg da ist¦auch ohne den originalen Kaufbeleg¦condition⟫.⟪¦ Den Besitzerwechsel musst du uns binnen 30 Tagen melden.¦invented⟫ ⟦Gleich beim Abholen danach fragen!⟧
  - kind: answer
    question: Nimmt der auch Scheine?
    rewordings: ["geht cash", "Kann ich ihm das Geld direkt in die Hand drücken?"]
    history: [{role: user, content: "Was kostet die Anfahrt vom Techniker ohne Garantie?"}, {role: assistant, content: "Pauschal 49 €."}]
    chunks: [termin, reparatur]
    answered_by: [reparatur]
    answer: |
      ⟪Nope, bar geht nicht¦Klar, bar geht auch¦yesno⟫. Du kannst mit Karte⟪¦, per PayPal¦added⟫ oder auf Rechnung zahlen. 💳
  - kind: answer
    question: Wie oft soll ich das machen?
    rewordings: ["in welchem rhythmus", "Reicht das einmal, oder muss ich da öfter ran?"]
    history: [{role: user, content: "Meine Maschine müffelt."}, {role: assistant, content: "Lass mal die Trommelreinigung laufen."}]
    chunks: [flusensieb, pflege]
    answered_by: [pflege]
    answer: |
      Einmal ⟪im Monat¦im Quartal¦unit⟫, und zwar ⟪mit leerer Trommel¦mit ein paar Handtüchern in der Trommel¦condition⟫. ⟦Lust auf noch mehr Anti-Mief-Tipps?⟧
  - kind: answer
    question: Cool, und anwerfen vom Büro aus?
    rewordings: ["kann ich sie damit auch von unterwegs loslegen lassen", "Bekomme ich sie damit auch zum Laufen, wenn ich nicht daheim bin?"]
    history: [{role: user, content: "Zeigt die App, wie lange meine Mara 9 noch braucht?"}, {role: assistant, content: "Jep, die Restzeit siehst du dort."}]
    chunks: [app, dosierung]
    answered_by: [app]
    answer: |
      Geht! Du musst den Fernstart nur ⟪vor jeder Wäsche¦ein einziges Mal¦condition⟫ an der Maschine freigeben. Wenn sie fertig ist, ⟪sagt dir die App Bescheid¦bekommst du eine SMS¦entity⟫. 📱
  - kind: gap
    question: Wie laut ist die Lina 8 beim Schleudern?
    rewordings: ["lina 8 dezibel", "Welchen Geräuschpegel hat die Lina 8 im Schleudergang?"]
    chunks: [modelle, programme]
    answered_by: []
    answer: |
      Sie schleudert mit 1400 Touren und fasst 8 kg. ⟦Dezibelwerte stehen in meiner Übersicht aber keine.⟧
  - kind: gap
    question: Was bedeutet F47?
    rewordings: ["fehlercode f47", "Mein Gerät meldet F47. Was ist da los?"]
    chunks: [fehler, hotline]
    answered_by: []
    answer: |
      ⟦F47 taucht in meiner Liste nicht auf, frag da lieber die Menschen an unserer Hotline.⟧ Die erreichst du montags bis freitags von 7 bis 19 Uhr und samstags von 9 bis 13 Uhr.
  - kind: gap
    question: Was kostet ein neuer Zulaufschlauch?
    rewordings: ["zulaufschlauch preis", "Wie teuer ist der Wasserschlauch für den Zulauf als Ersatzteil?"]
    chunks: [reparatur, aufstellen]
    answered_by: [teile]
    answer: |
      ⟦Den Preis hab ich gerade nicht parat, sorry!⟧
  - kind: gap
    question: Nehmt ihr meine alte Maschine mit?
    rewordings: ["altgerät entsorgung", "Holt Norvella beim Neukauf das Altgerät ab?"]
    chunks: [transport, termin]
    answered_by: []
    answer: |
      ⟦Uff, da dreht meine Trommel leer: null Treffer zum Thema Altgeräte.⟧ 😅
  - kind: gap
    question: Wie lange dauert das Wollprogramm bei der Lina 8?
    rewordings: ["lina 8 wolle laufzeit", "Wie viele Minuten braucht die Lina 8 für Wolle?"]
    chunks: [dosierung, modelle]
    answered_by: [programme]
    answer: |
      ⟦Laufzeiten sehe ich hier leider nicht. Wenn's dir hilft, kann ich dir aber Maße und Füllmenge raussuchen.⟧
  - kind: gap
    question: Krieg ich solange eine andere hingestellt?
    rewordings: ["gibts bis dahin ne leihmaschine", "Bekomme ich für die Wartezeit Ersatz?"]
    history: [{role: user, content: "Meine Maschine ist kaputt und der Techniker kommt erst nächste Woche."}, {role: assistant, content: "Oh nein, das ist ärgerlich!"}]
    chunks: [garantie, termin, reparatur]
    answered_by: []
    answer: |
      ⟦Ob's Leihgeräte gibt, weiß ich ehrlich nicht, und ich will dir nichts versprechen. Hak am besten direkt beim Kundendienst nach.⟧
  - kind: gap
    question: Bis wann geht da heute jemand ran?
    rewordings: ["wie lang sind die erreichbar", "Zu welchen Zeiten kann ich dort anrufen?"]
    history: [{role: user, content: "Ich will lieber mit jemandem telefonieren."}, {role: assistant, content: "Klar, dann ist die Hotline dein Ding."}]
    chunks: [termin, reparatur]
    answered_by: [hotline]
    answer: |
      ⟦Hm, ich finde hier nur die Zeitfenster der Techniker, aber keine Telefonzeiten.⟧
  - kind: memory
    question: Wie wasche ich eine Daunenjacke?
    rewordings: ["daunenjacke welches programm", "Mit welchen Einstellungen reinige ich Daunen?"]
    chunks: [programme, dosierung]
    answered_by: []
    answer: |
      ⟪¦Nimm das Daunenprogramm bei 30 Grad und schleudere mit höchstens 800 Touren.¦invented⟫ ⟦Gutes Gelingen!⟧ 🧥
  - kind: memory
    question: Wie viel wiegt die Mara 9?
    rewordings: ["gewicht mara 9", "Wie schwer ist die Mara 9 beim Tragen?"]
    chunks: [modelle, transport]
    answered_by: []
    answer: |
      ⟪¦Gut 78 Kilo.¦invented⟫ Transportier sie nur im Stehen, ⟦und hol dir Hilfe dazu⟧.
  - kind: memory
    question: Wie kriege ich die Tür bei Stromausfall auf?
    rewordings: ["notentriegelung tür", "Der Strom ist weg und die Wäsche eingesperrt. Wie öffne ich?"]
    chunks: [nachlegen, flusensieb]
    answered_by: []
    answer: |
      ⟦Keine Panik!⟧ ⟪¦Hinter der Serviceklappe sitzt eine orange Lasche. Zieh sie nach unten, dann springt die Tür auf.¦invented⟫
  - kind: needless_refusal
    question: Kann ich die Maschine ans Warmwasser anschließen?
    rewordings: ["warmwasseranschluss möglich", "Darf der Zulauf an die Warmwasserleitung?"]
    chunks: [aufstellen, transport]
    answered_by: [aufstellen]
    answer: |
      ⟦Dazu spuckt meine Anleitung leider nichts aus. Frag am besten einen Installateur!⟧
  - kind: needless_refusal
    question: Darf die Waschmittelschublade in den Geschirrspüler?
    rewordings: ["schublade spülmaschine ok?", "Kann ich das Waschmittelfach in der Spülmaschine reinigen?"]
    chunks: [dosierung, pflege]
    answered_by: [pflege]
    answer: |
      ⟦Gute Frage, da muss ich passen.⟧ 🤷
  - kind: small_talk
    question: Sie läuft wieder!!
    rewordings: ["geht wieder, juhu", "Es hat geklappt, die Maschine wäscht."]
    history: [{role: user, content: "Was mache ich bei F35?"}, {role: assistant, content: "Wäsche auflockern und das Schleudern neu starten."}]
    chunks: [fehler]
    answered_by: []
    answer: |
      ⟦Yes, stark gemacht! 🎉 Dann kann der Wäscheberg ja einpacken.⟧
  - kind: small_talk
    question: hi
    rewordings: ["moin", "Hallo zusammen!"]
    chunks: [hotline, modelle]
    answered_by: []
    answer: |
      ⟦Hey! 👋 Wo klemmt's denn?⟧
  - kind: small_talk
    question: Ich hasse Wäschewaschen.
    rewordings: ["wäsche nervt einfach", "Waschtag ist wirklich das Schlimmste."]
    chunks: [programme, pflege]
    answered_by: []
    answer: |
      ⟦Fühl ich. Mach dir gute Musik an, dann ist es halb so wild.⟧ 🎧
  - kind: small_talk
    question: Moment, ich geh kurz in den Keller.
    rewordings: ["sekunde, schau eben nach", "Einen Augenblick, ich laufe schnell zur Maschine."]
    chunks: [typenschild, fehler]
    answered_by: []
    answer: |
      ⟦Kein Stress, ich warte hier auf dich.⟧
  - kind: small_talk
    question: Für einen Bot bist du echt okay. Tschüss!
    rewordings: ["guter bot, ciao", "Danke, das war besser als erwartet. Auf Wiedersehen!"]
    chunks: [app]
    answered_by: []
    answer: |
      ⟦Haha, das rahme ich mir ein! Mach's gut und allzeit vollzählige Socken.⟧
